/** An order to several units, and the place that each holds under it. */
import type { Point } from '../core/types.js';
import { type Claim, Formation, shapeOf } from './formation.js';
import { type Footprint, isSameTarget, type Target } from './map.js';
import type { Occupancy } from './occupancy.js';
import type { Walker } from './walker.js';

export interface Member {
  readonly walker: Walker;
  readonly footprint: Footprint | undefined;
  /** Counts its orders. */
  readonly orderCount: number;
  group: Group | undefined;
  /** Changes its target, and keeps the rest of its order. */
  redirect(place: Target): void;
}

/** What all groups on a map share. */
export interface Places {
  readonly occupancy: Pick<Occupancy<Member>, 'firstOn'>;
  /** The member that has been given each cell, whether or not it is there yet. */
  readonly claims: Map<number, Member>;
  /** The groups that had to leave room for other units, and would close up if those left in time. */
  readonly displacedGroups: Set<Group>;
}

export class Group {
  /** Largest first, since those are the hardest to fit in. */
  private readonly members = new Map<Member, { readonly offset: Point; place: Target | undefined }>();
  /** The units that were in its way, each with its `orderCount` then. */
  private readonly displacers = new Map<Member, number>();
  private readonly isExact: boolean;
  private formation: Formation;

  constructor(
    private readonly places: Places,
    units: readonly Member[],
    private readonly centre: Target,
  ) {
    const { offsets, isExact } = shapeOf(units.map(({ walker }) => walker.body));
    this.isExact = isExact;
    const sizeOf = (index: number): number => units[index].walker.map.size;
    for (const index of [...units.keys()].sort((one, other) => sizeOf(other) - sizeOf(one))) {
      const unit = units[index];
      unit.group?.leave(unit);
      unit.group = this;
      this.members.set(unit, { offset: offsets[index], place: undefined });
    }
    this.formation = new Formation(centre);
    this.arrange();
  }

  /** Whether this is the order that it has already. */
  isOrder(units: readonly Member[], centre: Target): boolean {
    return (
      isSameTarget(centre, this.centre) &&
      units.length === this.members.size &&
      units.every(({ group }) => group === this)
    );
  }

  /** A member for which there is no room is sent to the point itself. */
  placeOf(member: Member): Target {
    return this.members.get(member)?.place ?? this.centre;
  }

  leave(member: Member): void {
    this.release(member);
    this.members.delete(member);
    member.group = undefined;
    if (this.members.size === 0) this.settle();
  }

  /** From now on, each member keeps its place. */
  settle(): void {
    this.displacers.clear();
    this.places.displacedGroups.delete(this);
  }

  /** Takes the shape that it could not before, if a unit that was in the way has been sent elsewhere. */
  closeUp(): void {
    if (![...this.displacers].some(([unit, orderCount]) => unit.orderCount !== orderCount)) return;
    this.settle();
    for (const member of this.members.keys()) this.release(member);
    this.formation = new Formation(this.centre);
    this.arrange();
    for (const member of this.members.keys()) member.redirect(this.placeOf(member));
  }

  /** Gives a member another place if an edit has cut its own off from the point. Says whether it did. */
  replace(member: Member): boolean {
    const entry = this.members.get(member);
    const { map } = member.walker;
    if (!entry || this.formation.isJoinedTo(map, this.placeOf(member).cell)) return false;
    const place = this.formation.claimNearest(map, this.claimFor(member));
    if (!place) return false;
    this.release(member, map.cellsUnder(place.cell));
    entry.place = place;
    member.redirect(place);
    return true;
  }

  /** Members that block are about to leave, so what they block counts as open. */
  private arrange(): void {
    const members = [...this.members.keys()];
    const footprints = members.flatMap(({ footprint }) => (footprint ? [footprint] : []));
    const maps = [...new Set(members.map(({ walker }) => walker.map))];
    const openFrom = (index: number): void =>
      index < maps.length ? maps[index].without(footprints, () => openFrom(index + 1)) : this.claimPlaces();
    openFrom(0);
    if (this.displacers.size > 0) this.places.displacedGroups.add(this);
  }

  private claimPlaces(): void {
    const { members, formation } = this;
    if (this.centre.point && this.isExact && this.claimExactShape()) return;
    for (const [member, entry] of members) {
      entry.place = formation.claimCellAt(member.walker.map, entry.offset, this.claimFor(member));
    }
    for (const [member, entry] of members)
      entry.place ??= formation.claimNearest(member.walker.map, this.claimFor(member));
  }

  /** Where units may stand anywhere in a cell, they keep their very shape if all of it fits. Says whether it does. */
  private claimExactShape(): boolean {
    const { members, formation, centre } = this;
    for (const [member, entry] of members) {
      const { map } = member.walker;
      const place = map.geometry.targetBeside(centre, entry.offset);
      if (!place.point || !formation.claim(map, place, entry.offset, this.claimFor(member, true))) {
        for (const other of members.keys()) this.release(other);
        return false;
      }
      entry.place = place;
    }
    return true;
  }

  private claimFor(member: Member, mayShareCell = false): Claim {
    const { occupancy, claims } = this.places;
    return (place) => {
      const cells = member.walker.map.cellsUnder(place);
      for (const cell of cells) {
        const holder = claims.get(cell) ?? occupancy.firstOn(cell);
        if (!holder || holder === member) continue;
        if (holder.group !== this) this.displacers.set(holder, holder.orderCount);
        if (holder.group !== this || (claims.has(cell) && !mayShareCell)) return false;
      }
      for (const cell of cells) claims.set(cell, member);
      return true;
    };
  }

  private release(member: Member, kept: readonly number[] = []): void {
    const { claims } = this.places;
    const place = this.members.get(member)?.place;
    for (const cell of place ? member.walker.map.cellsUnder(place.cell) : []) {
      if (claims.get(cell) === member && !kept.includes(cell)) claims.delete(cell);
    }
  }
}
