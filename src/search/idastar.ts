/**
 * Iterative deepening A*: depth-first passes, each cut off at a bound on f. Two changes keep it usable on maps, where
 * the plain method tries every one of countless equal paths and makes a pass for every distinct f.
 *
 * A table keeps the cheapest known way to each node. More expensive ways are dropped, and a pass expands a node once at most:
 * a cheaper way to one already expanded waits for the next pass.
 *
 * When long passes stop doubling in size, the bound runs ahead of the lowest f that was cut off (the floor). A goal is
 * accepted only once the floor has reached it, so the answer stays exact.
 */
import { CHEAPER, type Frontier } from '../core/frontier.js';
import { costCeiling, type Ending, type Search } from '../core/search.js';
import type { TraceEvent } from '../core/types.js';
import { type Method, type Problem, Steps } from './problem.js';

/** Passes up to this long keep the textbook's bounds, so that a trace small enough to read is the expected one. */
const SHORT_PASS = 256;
const GAP = -1;

export class IdaStarSearch implements Search {
  expanded = 0;
  generated = 0;
  cost = Infinity;
  /** Its queue is not used. It has one entry for each node, which is overwritten. */
  private readonly table: Frontier;
  private readonly steps = new Steps();
  /** OPEN, with the next entry last. */
  private readonly stack: number[] = [];
  /** For each entry: its h, the last pass that put it on the stack, and its place there. */
  private readonly estimates: number[] = [];
  private readonly passes: number[] = [];
  private readonly places: number[] = [];
  private last = -1;
  private pass = 0;
  private bound = -1;
  /** No route costs less than this, divided by the weight. */
  private floor = -1;
  private nextFloor = 0;
  /** How far the bound runs ahead of the floor. */
  private lead = 0;
  private cheapestGoal = Infinity;
  private passLength = 0;
  private lastPassLength = 0;
  private postponed = 0;
  private hitMaxCost = false;
  /** Whether this pass has left anything out. If not, it has seen every node, at some cost. */
  private isCut = true;

  constructor(
    private readonly problem: Problem,
    private readonly method: Method,
  ) {
    this.table = problem.workspace.frontier();
  }

  run(expansions: number): Ending | undefined {
    this.table.resume();
    try {
      return this.expandUntil(Math.min(this.expanded + expansions, this.method.maxExpansions));
    } finally {
      this.table.pause();
    }
  }

  route(): number[] {
    return this.table.routeTo(this.last);
  }

  release(): void {
    this.table.release();
  }

  private expandUntil(limit: number): Ending | undefined {
    const { table, problem, stack } = this;
    for (;;) {
      const entry = stack.pop();
      if (entry === undefined) {
        if (this.nextFloor === Infinity || !this.isCut) return this.hitMaxCost ? 'max-cost' : 'no-route';
        this.beginPass();
      } else if (entry !== GAP) {
        if (problem.isGoal(table.nodes[entry])) {
          if (this.accepts(entry)) return 'goal';
        } else if (this.expanded < limit) {
          this.expand(entry);
        } else {
          stack.push(entry);
          return this.expanded < this.method.maxExpansions ? undefined : 'max-expansions';
        }
      }
    }
  }

  private beginPass(): void {
    const { passLength } = this;
    const rise = Math.max(this.nextFloor - this.floor, 0);
    // Many postponed nodes mean that the bound is so far ahead that passes wander.
    if (this.postponed * 16 > passLength) this.lead /= 2;
    else if (passLength > SHORT_PASS && passLength < 2 * this.lastPassLength) this.lead = Math.max(this.lead, 2 * rise);
    if (rise > 0) this.floor = this.nextFloor;
    this.bound = Math.max(this.floor, Math.min(this.floor + this.lead, this.cheapestGoal));
    this.lastPassLength = passLength;
    this.passLength = 0;
    this.postponed = 0;
    this.nextFloor = Infinity;
    this.hitMaxCost = false;
    this.isCut = false;
    this.pass += 1;
    this.offer(this.problem.start, -1, 0, 0);
  }

  private accepts(goal: number): boolean {
    const cost = this.table.costs[goal];
    if (cost > costCeiling(this.floor)) {
      this.places[goal] = GAP;
      this.isCut = true;
      this.cheapestGoal = Math.min(this.cheapestGoal, cost);
      this.bound = Math.min(this.bound, cost);
      this.nextFloor = Math.min(this.nextFloor, cost);
      return false;
    }
    this.last = goal;
    this.cost = cost;
    this.report('goal', goal);
    return true;
  }

  private expand(entry: number): void {
    const { steps, stack } = this;
    this.expanded += 1;
    this.passLength += 1;
    this.report('expand', entry);
    this.places[entry] = GAP;
    steps.count = 0;
    this.problem.successors(this.table.nodes[entry], steps);
    for (let step = 0; step < steps.count; step++) stack.push(GAP);
    for (let step = 0; step < steps.count; step++) {
      this.offer(steps.nodes[step], entry, steps.costs[step], stack.length - 1 - step);
    }
  }

  /** Puts a node at a place on the stack, unless a way as cheap is known or it lies past a bound. */
  private offer(node: number, parent: number, stepCost: number, place: number): void {
    const { table, method, estimates, passes, places } = this;
    const g = parent < 0 ? 0 : table.costs[parent] + stepCost;
    table.makeRoomFor(node);
    let entry = table.entryOf(node);
    if (entry < 0) {
      entry = table.add(node, parent, g, 0);
      passes[entry] = places[entry] = 0;
    }
    const isInPass = passes[entry] === this.pass;
    if (isInPass ? g >= table.costs[entry] * CHEAPER : g > table.costs[entry]) return;
    let h = this.problem.estimate(node);
    if (method.pathmax && parent >= 0) h = Math.max(h, estimates[parent] - stepCost);
    table.costs[entry] = g;
    table.parents[entry] = parent;
    estimates[entry] = h;
    const f = g + method.weight * h;
    const isPostponed = isInPass && places[entry] === GAP;
    if (g + h > costCeiling(method.maxCost)) {
      this.hitMaxCost = this.isCut = true;
    } else if (isPostponed || (!isInPass && f > costCeiling(this.bound))) {
      if (isPostponed) this.postponed += 1;
      else this.isCut = true;
      this.nextFloor = Math.min(this.nextFloor, f);
    } else {
      if (isInPass) this.stack[places[entry]] = GAP;
      this.stack[place] = entry;
      places[entry] = place;
      passes[entry] = this.pass;
      this.generated += 1;
      this.report(isInPass ? 'improve' : 'generate', entry);
    }
  }

  private report(type: TraceEvent['type'], entry: number): void {
    const { listener, weight } = this.method;
    if (!listener) return;
    const { nodes, parents, costs } = this.table;
    const h = this.estimates[entry];
    listener.onEvent({
      type,
      node: listener.nameOf(nodes[entry]),
      parent: parents[entry] < 0 ? undefined : listener.nameOf(nodes[parents[entry]]),
      g: costs[entry],
      h,
      f: costs[entry] + weight * h,
      priority: 0 - this.places[entry],
      ...(parents[entry] < 0 && { bound: this.bound }),
    });
  }
}
