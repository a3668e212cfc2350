/** A grid query posed for the textbook algorithms. */
import type { Workspace } from '../../core/frontier.js';
import type { Problem, ReversedProblem, Steps } from '../../search/problem.js';
import { firstOf, opposite } from '../map/directions.js';
import { Estimator } from './estimator.js';
import type { SearchRequest } from './request.js';

/** A node is a cell. */
export class CellProblem implements Problem {
  constructor(protected readonly request: SearchRequest) {}

  get isConsistent(): boolean {
    return this.request.settings.isConsistent;
  }

  get workspace(): Workspace {
    return this.request.view.movement.workspace;
  }

  get start(): number {
    return this.request.start;
  }

  cellOf(node: number): number {
    return node;
  }

  nodesAt(cell: number): number[] {
    return [cell];
  }

  isGoal(node: number): boolean {
    return this.request.isTarget(this.cellOf(node));
  }

  estimate(node: number): number {
    return this.request.estimator.atCell(this.cellOf(node));
  }

  successors(node: number, steps: Steps): void {
    const { view } = this.request;
    const cell = this.cellOf(node);
    for (let rest = view.exits(cell); rest !== 0; rest &= rest - 1) {
      const direction = firstOf(rest);
      const next = view.shape.neighbour(cell, direction);
      this.addStep(steps, node, next, direction, view.costOfEntering(next, direction));
    }
  }

  reversed(): ReversedProblem {
    const { view, settings, start, targets, scale } = this.request;
    // A user's heuristic is vouched for only towards the goal, so it says nothing about the way back.
    const heuristic = typeof settings.heuristic === 'function' ? 'zero' : settings.heuristic;
    const estimator = new Estimator(view.shape, [start], heuristic, scale);
    return {
      goals: targets.filter((cell) => view.isOpen(cell)).flatMap((cell) => this.nodesAt(cell)),
      estimate: (node) => estimator.atCell(this.cellOf(node)),
      predecessors: (node, steps) => {
        const cell = this.cellOf(node);
        for (let rest = view.entrances(cell); rest !== 0; rest &= rest - 1) {
          const side = firstOf(rest);
          const previous = view.shape.neighbour(cell, side);
          this.addStepBack(steps, node, previous, opposite(side), view.costOfEntering(cell, side));
        }
      },
    };
  }

  protected addStep(steps: Steps, _from: number, next: number, _direction: number, cost: number): void {
    steps.add(next, cost);
  }

  protected addStepBack(steps: Steps, _to: number, previous: number, _direction: number, cost: number): void {
    steps.add(previous, cost);
  }
}

/** The start has no heading yet. It borrows a node of the border, where no path goes. */
const START = 0;

/** A node is a cell and the direction in which it was entered, which makes the cost of turning exact. */
export class HeadingProblem extends CellProblem {
  override get workspace(): Workspace {
    return this.request.view.movement.workspaceWithHeadings;
  }

  override get start(): number {
    return START;
  }

  override cellOf(node: number): number {
    return node === START ? this.request.start : node >> 3;
  }

  override nodesAt(cell: number): number[] {
    // Coming back to the start never pays, so it has no other nodes. Nor have cells of the border.
    if (cell === this.request.start) return [START];
    return cell === 0 ? [] : Array.from({ length: 8 }, (_, heading) => cell * 8 + heading);
  }

  protected override addStep(steps: Steps, from: number, next: number, direction: number, cost: number): void {
    if (next !== this.request.start) steps.add(next * 8 + direction, cost + this.costOfTurning(from, direction));
  }

  protected override addStepBack(steps: Steps, to: number, previous: number, direction: number, cost: number): void {
    if (to === START || (to & 7) !== direction) return;
    for (const from of this.nodesAt(previous)) steps.add(from, cost + this.costOfTurning(from, direction));
  }

  private costOfTurning(from: number, direction: number): number {
    return from === START || (from & 7) === direction ? 0 : this.request.settings.turnCost;
  }
}
