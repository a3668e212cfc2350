/** The two things that a unit can follow: a field shared with others, or a path of its own. */

import type { QueryView } from '../grid/derived/query-view.js';
import { CostField, NO_DIRECTION } from '../grid/fields/cost-field.js';
import { firstOf } from '../grid/map/directions.js';
import type { Kind } from './kind.js';

/** The way to one cell. It may lag behind edits to the map, so a step is checked before it is taken. */
export interface Guide {
  readonly target: number;
  /** The units that follow it. */
  followers: number;
  /** `NO_DIRECTION` at the target, and where the way is not known. */
  directionAt(cell: number): number;
  costAt(cell: number): number;
  /** Hears that a follower has come to a cell. */
  visit(cell: number): void;
  /** Whether it should be planned again after edits at these cells. */
  isUpsetBy(cells: ReadonlySet<number>): boolean;
}

export class SharedField implements Guide {
  followers = 0;
  readonly field: CostField;

  constructor(
    readonly kind: Kind,
    public target: number,
  ) {
    this.field = new CostField(kind.movement, [target]);
  }

  retarget(target: number): void {
    this.target = target;
    this.field.restart([target]);
  }

  directionAt(cell: number): number {
    return this.field.isCleared ? this.field.directions[cell] : NO_DIRECTION;
  }

  costAt(cell: number): number {
    return this.field.isCleared ? this.field.costs[cell] : Infinity;
  }

  visit(): void {}

  isUpsetBy(): boolean {
    return true;
  }
}

/** A path, and each cell to which its follower has strayed, linked back to it. */
export class Trail implements Guide {
  followers = 0;
  readonly target: number;
  private readonly steps = new Map<number, { readonly direction: number; readonly cost: number }>();

  constructor(
    private readonly view: QueryView,
    path: readonly number[],
  ) {
    this.target = path[path.length - 1];
    this.steps.set(this.target, { direction: NO_DIRECTION, cost: 0 });
    for (let index = path.length - 2, cost = 0; index >= 0; index--) {
      const direction = view.shape.directionBetween(path[index], path[index + 1]);
      cost += view.costOfEntering(path[index + 1], direction);
      this.steps.set(path[index], { direction, cost });
    }
  }

  directionAt(cell: number): number {
    return this.steps.get(cell)?.direction ?? NO_DIRECTION;
  }

  costAt(cell: number): number {
    return this.steps.get(cell)?.cost ?? Infinity;
  }

  visit(cell: number): void {
    const { view, steps } = this;
    if (steps.has(cell)) return;
    for (let rest = view.exits(cell); rest !== 0; rest &= rest - 1) {
      const direction = firstOf(rest);
      const next = view.shape.neighbour(cell, direction);
      const cost = this.costAt(next) + view.costOfEntering(next, direction);
      if (cost < this.costAt(cell)) steps.set(cell, { direction, cost });
    }
  }

  isUpsetBy(cells: ReadonlySet<number>): boolean {
    const [fewer, more] = cells.size < this.steps.size ? [cells, this.steps] : [this.steps, cells];
    for (const cell of fewer.keys()) if (more.has(cell) && this.isWorseFrom(cell)) return true;
    return false;
  }

  private isWorseFrom(cell: number): boolean {
    const { view } = this;
    const direction = this.directionAt(cell);
    if (direction === NO_DIRECTION) return !view.isOpen(cell);
    const next = view.shape.neighbour(cell, direction);
    const isLegal = ((view.exits(cell) >> direction) & 1) === 1;
    return !isLegal || this.costAt(next) + view.costOfEntering(next, direction) > this.costAt(cell);
  }
}
