/** Keeps the units that nothing may push, while they stand, as walls on the map of every kind of unit. */
import type { AgentMap, Footprint } from './map.js';
import type { Shared } from './shared.js';
import type { UnitKind } from './unit-kind.js';
import type { Walker } from './walker.js';

export interface Blocker {
  readonly walker: Walker;
  readonly mustBlock: boolean;
  readonly isRemoved: boolean;
  /** What it blocks now, if anything. */
  footprint: Footprint | undefined;
}

export class Blockers {
  /** The units that may have begun or ceased to block, or have moved while blocking. */
  private readonly changed = new Set<Blocker>();
  /** Whether one of those is on the maps already. */
  private hasStaleWalls = false;
  private readonly placed = new Set<Blocker>();

  constructor(private readonly kinds: Shared<UnitKind>) {}

  get hasChanges(): boolean {
    return this.changed.size > 0;
  }

  noteChange(unit: Blocker): void {
    this.changed.add(unit);
    if (unit.footprint) this.hasStaleWalls = true;
  }

  /** Lets a unit be put where a blocker has just been. New blockers alone can wait, since placing many at once is quicker. */
  clearStaleWalls(): void {
    if (this.hasStaleWalls) this.place();
  }

  /** For the map of a kind that has no units yet. */
  copyTo(map: AgentMap): void {
    for (const { footprint } of this.placed) if (footprint) map.block(footprint, 1);
  }

  /** Brings the maps up to date. */
  place(): void {
    for (const unit of this.changed) {
      const before = unit.footprint;
      const after = unit.mustBlock ? unit.walker.body.footprint : undefined;
      if (`${before}` === `${after}`) continue;
      for (const { map } of this.kinds.values()) {
        if (before) map.block(before, -1);
        if (after) map.block(after, 1);
      }
      unit.footprint = after;
      if (after) this.placed.add(unit);
      else this.placed.delete(unit);
      if (!unit.isRemoved) unit.walker.setBlocking(after !== undefined);
    }
    this.changed.clear();
    this.hasStaleWalls = false;
  }
}
