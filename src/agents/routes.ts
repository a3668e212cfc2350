/** The two routes that a unit can follow: a field shared with others, or a path of its own. */
import { Steps } from '../search/problem.js';
import { type AgentMap, type Field, NO_CELL } from './map.js';

/** The way to one cell. It may lag behind edits to the map, so a step is checked before it is taken. */
export interface Route {
  readonly target: number;
  /** The number of units that follow it. */
  followers: number;
  /** `NO_CELL` at the target, and where the way is not known. */
  nextOf(cell: number): number;
  costAt(cell: number): number;
  /** Is called with each cell that a follower enters. */
  visit?(cell: number): void;
  /** Whether edits at these cells leave it as good as it was. Without this method, any edit has it planned again. */
  survives?(cells: ReadonlySet<number>): boolean;
}

export class FieldRoute implements Route {
  followers = 0;
  readonly field: Field;

  constructor(
    readonly map: AgentMap,
    public target: number,
  ) {
    this.field = map.createField(target);
  }

  retarget(target: number): void {
    this.target = target;
    this.field.restart([target]);
  }

  nextOf(cell: number): number {
    const { field } = this;
    const next = field.nextOf(cell);
    // While a field is being repaired, a step may lead to a higher cost.
    return next !== NO_CELL && field.costs[next] <= field.costs[cell] ? next : NO_CELL;
  }

  costAt(cell: number): number {
    return this.field.isCleared ? this.field.costs[cell] : Infinity;
  }
}

const steps = new Steps();

/** A path, and each cell to which its follower has strayed, linked back to it. */
export class PathRoute implements Route {
  followers = 0;
  readonly target: number;
  private readonly links = new Map<number, { readonly next: number; readonly cost: number }>();

  constructor(
    private readonly map: AgentMap,
    path: readonly number[],
  ) {
    this.target = path[path.length - 1];
    this.links.set(this.target, { next: NO_CELL, cost: 0 });
    for (let index = path.length - 2, cost = 0; index >= 0; index--) {
      cost += this.stepCost(path[index], path[index + 1]);
      this.links.set(path[index], { next: path[index + 1], cost });
    }
  }

  nextOf(cell: number): number {
    return this.links.get(cell)?.next ?? NO_CELL;
  }

  costAt(cell: number): number {
    return this.links.get(cell)?.cost ?? Infinity;
  }

  visit(cell: number): void {
    if (this.links.has(cell)) return;
    this.map.view.stepsFrom(cell, steps);
    for (let step = 0; step < steps.count; step++) {
      const cost = this.costAt(steps.nodes[step]) + steps.costs[step];
      if (cost < this.costAt(cell)) this.links.set(cell, { next: steps.nodes[step], cost });
    }
  }

  survives(cells: ReadonlySet<number>): boolean {
    const [fewer, more] = cells.size < this.links.size ? [cells, this.links] : [this.links, cells];
    for (const cell of fewer.keys()) if (more.has(cell) && this.isWorseFrom(cell)) return false;
    return true;
  }

  /** Infinity if there is no such step. */
  private stepCost(from: number, to: number): number {
    this.map.view.stepsFrom(from, steps);
    for (let step = 0; step < steps.count; step++) if (steps.nodes[step] === to) return steps.costs[step];
    return Infinity;
  }

  private isWorseFrom(cell: number): boolean {
    const next = this.nextOf(cell);
    if (next === NO_CELL) return !this.map.view.isOpen(cell);
    return this.costAt(next) + this.stepCost(cell, next) > this.costAt(cell);
  }
}
