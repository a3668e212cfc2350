/** A grid query posed for the textbook algorithms. */
import type { Workspace } from '../../core/frontier.js';
import { type Problem, type ReversedProblem, Steps } from '../../search/problem.js';
import { firstOf, opposite, PORTALS } from '../map/directions.js';
import { linkBetween } from '../path/legs.js';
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

  /** The way of the link that leads from a node to its child, or 0. */
  linkBetween(from: number, to: number): number {
    return linkBetween(this.request.view, from, to);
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
    const portals = view.movement.terrain.portals?.list.map(({ from, to, cost }) => ({ from: to, to: from, cost }));
    const estimator = new Estimator(view.movement, [start], heuristic, scale, portals);
    return {
      goals: targets.filter((cell) => view.isOpen(cell)).flatMap((cell) => this.nodesAt(cell)),
      estimate: (node) => estimator.atCell(this.cellOf(node)),
      predecessors: (node, steps) => this.predecessors(node, steps),
    };
  }
}

/** The eight directions, and one for the start, which has no heading yet. A portal keeps the heading. */
const HEADINGS = 9;
const NO_HEADING = 8;

/** A node is a cell and the direction in which it was entered, which makes the cost of turning exact. */
export class HeadingProblem extends CellProblem {
  private readonly moves = new Steps();

  override get workspace(): Workspace {
    return this.request.view.movement.workspaceWithHeadings;
  }

  override get start(): number {
    return this.request.start * HEADINGS + NO_HEADING;
  }

  override cellOf(node: number): number {
    return (node / HEADINGS) | 0;
  }

  override nodesAt(cell: number): number[] {
    // Coming back to the start never pays, so it has no other nodes.
    if (cell === this.request.start) return [this.start];
    const length = this.request.view.linksAt(cell) < PORTALS ? NO_HEADING : HEADINGS;
    return Array.from({ length }, (_, heading) => cell * HEADINGS + heading);
  }

  override linkBetween(from: number, to: number): number {
    const { view } = this.request;
    const [cell, next] = [this.cellOf(from), this.cellOf(to)];
    const heading = to % HEADINGS;
    const step = (1 << heading) & 0xff;
    const isPortal =
      from % HEADINGS === heading && view.costOfMove(cell, next, PORTALS) < view.costOfMove(cell, next, step);
    return isPortal ? PORTALS : view.shape.seamAt(cell) & step;
  }

  override successors(node: number, steps: Steps): void {
    const { view, start } = this.request;
    const { moves } = this;
    const cell = this.cellOf(node);
    const add = (next: number, heading: number, cost: number): void => {
      if (next === start || cost === Infinity) return;
      steps.add(next * HEADINGS + heading, cost + this.costOfTurning(node, heading));
    };
    // The step straight on is listed with the portals, since one of them may lead to the same node.
    const onward = view.linksAt(cell) < PORTALS ? 0 : PORTALS | (1 << (node % HEADINGS));
    for (let rest = view.exits(cell) & ~onward; rest !== 0; rest &= rest - 1) {
      const next = view.shape.neighbour(cell, firstOf(rest));
      add(next, firstOf(rest), view.costOfEntering(next, firstOf(rest)) + view.extraFor(cell, next));
    }
    if (onward === 0) return;
    view.stepsFrom(cell, moves, onward);
    for (let move = 0; move < moves.count; move++) add(moves.nodes[move], node % HEADINGS, moves.costs[move]);
  }

  protected override predecessors(node: number, steps: Steps): void {
    if (node === this.start) return;
    const { moves } = this;
    const heading = node % HEADINGS;
    for (const way of [(1 << opposite(heading)) & 0xff, PORTALS]) {
      this.request.view.stepsInto(this.cellOf(node), moves, way);
      for (let move = 0; move < moves.count; move++) {
        for (const from of this.nodesAt(moves.nodes[move])) {
          if (way !== PORTALS || from % HEADINGS === heading)
            steps.add(from, moves.costs[move] + this.costOfTurning(from, heading));
        }
      }
    }
  }

  private costOfTurning(from: number, heading: number): number {
    const before = from % HEADINGS;
    return before === heading || before === NO_HEADING ? 0 : this.request.settings.turnCost;
  }
}
