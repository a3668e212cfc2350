import { BinaryHeap } from '../core/binary-heap.js';
import { firstOf, UPRIGHT } from '../grid/map/directions.js';
import type { Kind } from './kind.js';

/** The ground that a crowd is given for each cell's worth of its units. The first few get more than their share. */
const ROOM_FOR_EACH = 0.7;
const ROOM_TO_BEGIN = 9;

/** A cell to which units of one kind have been sent, and the ground around it on which they gather. */
export class Destination<Member> {
  readonly units = new Set<Member>();
  /** How many of them have arrived. */
  arrivals = 0;
  /** The order in which a crowd fills cells: the nearest that it can walk from comes next. It grows with the crowd. */
  private readonly places = new Map<number, number>();
  private readonly fringe = new BinaryHeap();
  private version = 0;

  constructor(
    readonly kind: Kind,
    readonly cell: number,
  ) {}

  /** Whether a cell is among the first `room` that a crowd would fill. */
  isWithin(cell: number, room: number): boolean {
    const { places, fringe, kind } = this;
    const { shape } = kind.movement;
    if (places.size === 0 || this.version !== kind.version) {
      this.version = kind.version;
      places.clear();
      fringe.size = 0;
      fringe.push(this.cell, 0);
    }
    while (places.size < room && fringe.size > 0) {
      const filled = fringe.pop();
      if (places.has(filled)) continue;
      places.set(filled, places.size);
      for (let rest = kind.view.entrances(filled) & UPRIGHT; rest !== 0; rest &= rest - 1) {
        const beside = shape.neighbour(filled, firstOf(rest));
        if (!places.has(beside)) fringe.push(beside, shape.squaredDistance(beside, this.cell));
      }
    }
    return (places.get(cell) ?? Infinity) < room;
  }
}

/** Every destination to which some unit has been sent. */
export class Destinations<Member> {
  private readonly byCell = new Map<number, Map<Kind, Destination<Member>>>();

  has(kind: Kind, cell: number): boolean {
    return this.byCell.get(cell)?.has(kind) ?? false;
  }

  join(unit: Member, kind: Kind, cell: number): Destination<Member> {
    const byKind = this.byCell.get(cell) ?? new Map<Kind, Destination<Member>>();
    const destination = byKind.get(kind) ?? new Destination(kind, cell);
    this.byCell.set(cell, byKind.set(kind, destination));
    destination.units.add(unit);
    return destination;
  }

  leave(unit: Member, { units, kind, cell }: Destination<Member>): void {
    units.delete(unit);
    if (units.size > 0) return;
    const byKind = this.byCell.get(cell);
    byKind?.delete(kind);
    if (byKind?.size === 0) this.byCell.delete(cell);
  }

  /** Whether a cell is on the ground that is needed by the units, of every kind, that have arrived at a destination. */
  isInCrowd(cell: number, destination: Destination<Member>): boolean {
    let room = ROOM_TO_BEGIN * destination.kind.size * destination.kind.size;
    for (const { kind, arrivals } of this.byCell.get(destination.cell)?.values() ?? []) {
      room += ROOM_FOR_EACH * kind.size * kind.size * arrivals;
    }
    return destination.isWithin(cell, room);
  }
}
