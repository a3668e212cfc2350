/** A grid query posed for the textbook algorithms. */
import type { Workspace } from '../../core/frontier.js';
import { type Problem, type ReversedProblem, Steps } from '../../search/problem.js';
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
    this.request.view.stepsFrom(node, steps);
  }

  protected predecessors(node: number, steps: Steps): void {
    this.request.view.stepsInto(node, steps);
  }

  reversed(): ReversedProblem {
    const { view, settings, start, targets, scale } = this.request;
    // A user's heuristic is vouched for only towards the goal, so it says nothing about the way back.
    const heuristic = typeof settings.heuristic === 'function' ? 'zero' : settings.heuristic;
    const estimator = new Estimator(view.shape, [start], heuristic, scale);
    return {
      goals: targets.filter((cell) => view.isOpen(cell)).flatMap((cell) => this.nodesAt(cell)),
      estimate: (node) => estimator.atCell(this.cellOf(node)),
      predecessors: (node, steps) => this.predecessors(node, steps),
    };
  }
}

/** The start has no heading yet. It borrows a node of the border, where no path goes. */
const START = 0;

/** A node is a cell and the direction in which it was entered, which makes the cost of turning exact. */
export class HeadingProblem extends CellProblem {
  private readonly moves = new Steps();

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

  override successors(node: number, steps: Steps): void {
    const { view, start } = this.request;
    const { moves } = this;
    const cell = this.cellOf(node);
    view.stepsFrom(cell, moves);
    for (let move = 0; move < moves.count; move++) {
      const next = moves.nodes[move];
      const heading = view.shape.directionBetween(cell, next);
      if (next !== start) steps.add(next * 8 + heading, moves.costs[move] + this.costOfTurning(node, heading));
    }
  }

  protected override predecessors(node: number, steps: Steps): void {
    if (node === START) return;
    const { view } = this.request;
    const { moves } = this;
    const [cell, heading] = [node >> 3, node & 7];
    view.stepsInto(cell, moves);
    for (let move = 0; move < moves.count; move++) {
      const previous = moves.nodes[move];
      if (view.shape.directionBetween(previous, cell) !== heading) continue;
      for (const from of this.nodesAt(previous)) steps.add(from, moves.costs[move] + this.costOfTurning(from, heading));
    }
  }

  private costOfTurning(from: number, direction: number): number {
    return from === START || (from & 7) === direction ? 0 : this.request.settings.turnCost;
  }
}
