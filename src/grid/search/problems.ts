/** A grid query posed for the textbook algorithms. */
import type { Workspace } from '../../core/frontier.js';
import { type Problem, type ReversedProblem, Steps } from '../../search/problem.js';
import { firstOf, opposite, PORTAL, PORTALS } from '../map/directions.js';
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

/** The eight directions, and `PORTAL` for no heading, which is also the start's. */
const HEADINGS = 9;

/** A node is a cell and the direction in which it was entered, which makes the cost of turning exact. */
export class HeadingProblem extends CellProblem {
  private readonly moves = new Steps();

  override get workspace(): Workspace {
    return this.request.view.movement.workspaceWithHeadings;
  }

  override get start(): number {
    return this.request.start * HEADINGS + PORTAL;
  }

  override cellOf(node: number): number {
    return (node / HEADINGS) | 0;
  }

  override nodesAt(cell: number): number[] {
    // Coming back to the start never pays, so it has no other nodes.
    if (cell === this.request.start) return [this.start];
    const length = this.request.view.linksAt(cell) < PORTALS ? PORTAL : HEADINGS;
    return Array.from({ length }, (_, heading) => cell * HEADINGS + heading);
  }

  override linkBetween(from: number, to: number): number {
    return this.request.view.linksAt(this.cellOf(from)) & (1 << (to % HEADINGS));
  }

  override successors(node: number, steps: Steps): void {
    const { view, start } = this.request;
    const portals = this.moves;
    const cell = this.cellOf(node);
    const add = (next: number, heading: number, cost: number): void => {
      if (next === start || cost === Infinity) return;
      steps.add(next * HEADINGS + heading, cost + this.costOfTurning(node, heading));
    };
    for (let rest = view.exits(cell); rest !== 0; rest &= rest - 1) {
      const next = view.shape.neighbour(cell, firstOf(rest));
      add(next, firstOf(rest), view.costOfEntering(next, firstOf(rest)) + view.extraFor(cell, next));
    }
    if (!view.hasLinks) return;
    view.stepsFrom(cell, portals, PORTALS);
    for (let portal = 0; portal < portals.count; portal++) add(portals.nodes[portal], PORTAL, portals.costs[portal]);
  }

  protected override predecessors(node: number, steps: Steps): void {
    if (node === this.start) return;
    const { moves } = this;
    const heading = node % HEADINGS;
    this.request.view.stepsInto(this.cellOf(node), moves, heading === PORTAL ? PORTALS : 1 << opposite(heading));
    for (let move = 0; move < moves.count; move++) {
      for (const from of this.nodesAt(moves.nodes[move]))
        steps.add(from, moves.costs[move] + this.costOfTurning(from, heading));
    }
  }

  private costOfTurning(from: number, heading: number): number {
    const before = from % HEADINGS;
    return before === heading || before === PORTAL || heading === PORTAL ? 0 : this.request.settings.turnCost;
  }
}
