/** The two routes that a unit can follow on a grid: a field shared with others, or a path of its own. */
import type { CostField } from '../../grid/fields/cost-field.js';
import { Steps } from '../../search/problem.js';
import type { Edits } from '../edits.js';
import { NO_CELL, type SharedRoute } from '../map.js';
import { CellRoute } from './steering.js';
import type { StepMap } from './stepping.js';

export class FieldRoute extends CellRoute implements SharedRoute {
  constructor(
    map: StepMap,
    readonly field: CostField,
    private goals: readonly number[],
  ) {
    super(map);
  }

  setGoals(goals: readonly number[]): void {
    if (goals.length === this.goals.length && goals.every((goal, index) => goal === this.goals[index])) return;
    this.goals = goals;
    this.field.restart(goals);
  }

  nextOf(cell: number): number {
    const { field } = this;
    const next = field.nextOf(cell);
    // While a field is being repaired, a step may lead to a higher cost.
    return next !== NO_CELL && field.costs[next] < field.costs[cell] ? next : NO_CELL;
  }

  costAt(cell: number): number {
    return this.field.isCleared ? this.field.costs[cell] : Infinity;
  }

  endsAt(cell: number): boolean {
    return this.costAt(cell) === 0;
  }

  endFrom(from: number): number {
    let cell = from;
    for (let next = this.nextOf(cell); next !== NO_CELL; next = this.nextOf(cell)) cell = next;
    return this.endsAt(cell) ? cell : NO_CELL;
  }

  visit(): void {}

  rejoin(): void {}

  /** Only a repair can tell. */
  survives(): boolean {
    return false;
  }
}

const steps = new Steps();
const NOWHERE = -1;
const LONGEST_TRAIL = 64;

/** A path, and each cell to which its follower has strayed, linked back to it. */
export class PathRoute extends CellRoute {
  /** Each cell's index in the three lists. The end comes first. */
  private readonly indexes = new Map<number, number>();
  private readonly cells: number[] = [];
  private readonly nextIndexes: number[] = [];
  private readonly costs: number[] = [];
  /** The cells visited since the last `rejoin`. Most never need a link, since the follower can see the path ahead. */
  private readonly trail: number[] = [];
  /** Steering reads cells in order, which this spares the look-up. */
  private lastRead = 0;
  /** The lowest and highest of its cells, which rule many edits out at a glance. */
  private first: number;
  private last: number;

  constructor(map: StepMap, path: readonly number[]) {
    super(map);
    this.first = path[0];
    this.last = path[0];
    this.link(path[path.length - 1], NOWHERE, 0);
    for (let index = path.length - 2, next = 0; index >= 0; index--, next++) {
      this.link(path[index], next, this.costs[next] + moveCost(map, path[index], path[index + 1]));
    }
  }

  nextOf(cell: number): number {
    const index = this.indexOf(cell);
    if (index <= 0) return NO_CELL;
    this.lastRead = this.nextIndexes[index];
    return this.cells[this.lastRead];
  }

  costAt(cell: number): number {
    const index = this.indexOf(cell);
    return index === NOWHERE ? Infinity : this.costs[index];
  }

  endsAt(cell: number): boolean {
    return cell === this.cells[0];
  }

  visit(cell: number): void {
    if (this.trail.push(cell) > LONGEST_TRAIL) this.rejoin();
  }

  rejoin(): void {
    const { trail } = this;
    const linked = trail.findLastIndex((cell) => this.attach(cell));
    for (let index = linked + 1; index < trail.length; index++) this.attach(trail[index]);
    trail.length = 0;
  }

  survives(edits: Edits): boolean {
    if (!edits.isEverywhere && (edits.last < this.first || edits.first > this.last)) return true;
    return !edits.touches(this.indexes, (cell) => this.isWorseFrom(cell));
  }

  /** Links a cell to its best neighbour on the route, and says whether it is on the route now. */
  private attach(cell: number): boolean {
    if (this.indexes.has(cell)) return true;
    let best = NOWHERE;
    let least = Infinity;
    this.map.view.stepsFrom(cell, steps);
    for (let step = 0; step < steps.count; step++) {
      const next = this.indexes.get(steps.nodes[step]);
      if (next === undefined || this.costs[next] + steps.costs[step] >= least) continue;
      best = next;
      least = this.costs[next] + steps.costs[step];
    }
    if (best !== NOWHERE) this.link(cell, best, least);
    return best !== NOWHERE;
  }

  private indexOf(cell: number): number {
    return this.cells[this.lastRead] === cell ? this.lastRead : (this.indexes.get(cell) ?? NOWHERE);
  }

  private link(cell: number, nextIndex: number, cost: number): void {
    this.indexes.set(cell, this.cells.length);
    this.cells.push(cell);
    this.first = Math.min(this.first, cell);
    this.last = Math.max(this.last, cell);
    this.nextIndexes.push(nextIndex);
    this.costs.push(cost);
  }

  private isWorseFrom(cell: number): boolean {
    const next = this.nextOf(cell);
    if (next === NO_CELL) return !this.map.view.isOpen(cell);
    return this.costAt(next) + moveCost(this.map, cell, next) > this.costAt(cell);
  }
}

/** Infinity if there is no such move. */
function moveCost(map: StepMap, from: number, to: number): number {
  return Math.min(map.stepLength(from, to) * map.costAt(to), map.portalCost(from, to));
}
