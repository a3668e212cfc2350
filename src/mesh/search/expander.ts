/**
 * Polyanya (Cui, Harabor and Grastien 2017). A search node is a cone: all that can be seen through one edge from a root,
 * which is the start or a corner. Expanding it carries the cone across the polygon beyond that edge.
 *
 * Two things differ from the paper. A cone's sides are directions through vertices, never computed points, so every
 * decision is exact and only estimates are rounded. And a corner is a node of its own, so the frontier keeps the cheapest
 * way to it as it would on a graph. Every entry's parent is its root.
 */
import type { Frontier } from '../../core/frontier.js';
import type { TraceableExpander } from '../../core/trace.js';
import type { Point } from '../../core/types.js';
import { WALL } from '../build/faces.js';
import { between, cross, distance, lengthOf } from '../geometry.js';
import type { Place } from '../surface/places.js';
import { NO_CORNER, type Polygons } from '../surface/polygons.js';
import type { Regions } from '../surface/regions.js';
import { Cones } from './cones.js';

/** Kinds of entry, as the frontier's tags. */
const START = 0;
const CORNER = 1;
const CONE = 2;
const GOAL = 3;
const NO_EDGE = -1;

export interface MeshProblem {
  readonly polygons: Polygons;
  readonly regions: Regions;
  readonly starts: readonly Place[];
  readonly goals: readonly Place[];
  readonly weight: number;
  /** Whether to go on past `maxCost`, with every root that is within it. */
  readonly isExhaustive: boolean;
  /** Whether every cone must be an entry, for a trace or to be a candidate for `closest`. */
  readonly keepsEveryCone: boolean;
}

export class MeshExpander implements TraceableExpander {
  /** A corner's node is its own number. Then comes the goal, and then one node for each other entry. */
  readonly goal: number;
  readonly priorityPerCost: number;
  private readonly polygons: Polygons;
  private readonly cones: Cones;
  // The root and the cone in hand. They are fields because V8 would box them as arguments.
  private root = 0;
  private rootX = 0.5;
  private rootY = 0.5;
  private rootCost = 0.5;
  private rightX = 0.5;
  private rightY = 0.5;
  private leftX = 0.5;
  private leftY = 0.5;
  /** Where along the edge the last estimate passed, from 0 at its start to 1. */
  private share = 0.5;

  constructor(
    private readonly frontier: Frontier,
    private readonly problem: MeshProblem,
  ) {
    this.polygons = problem.polygons;
    this.goal = problem.polygons.edgeCount;
    this.priorityPerCost = problem.isExhaustive ? Infinity : problem.weight;
    this.cones = Cones.of(frontier);
  }

  isGoal(node: number): boolean {
    return node === this.goal;
  }

  seed(): void {
    this.root = -1;
    for (const [index, { x, y }] of this.problem.starts.entries()) {
      this.add(this.newNode(), START, index, 0, this.problem.weight * this.distanceToGoal(x, y));
    }
  }

  expand(frontier: Frontier, entry: number): void {
    const kind = frontier.tags[entry];
    if (kind === CONE) {
      // A cheaper way to its root has cones of its own.
      if (frontier.entryOf(frontier.nodes[frontier.parents[entry]]) !== frontier.parents[entry]) return;
      this.takeCone(entry);
      for (let edge = this.cones.edges[entry]; edge !== NO_EDGE; ) edge = this.carryCone(edge);
      return;
    }
    this.takeRoot(entry);
    if (kind === START) this.lookRound(this.problem.starts[this.cones.edges[entry]].polygon, 0, 0, 0);
    else {
      this.turn(entry, 1);
      this.turn(entry, -1);
    }
  }

  scoresOf(frontier: Frontier, entry: number): { h: number; f: number } {
    const f = frontier.priorities[entry];
    return { h: (f - this.costOf(entry)) / this.problem.weight, f };
  }

  /** The point that an entry stands for. That of a cone is where the best path through it could cross its edge. */
  placeOf(entry: number): Point & { readonly polygon: number } {
    const { polygons, problem } = this;
    const kind = this.frontier.tags[entry];
    const edge = this.cones.edges[entry];
    if (kind === START) return problem.starts[edge];
    if (kind === GOAL) return problem.goals[edge];
    if (kind === CORNER) return { x: polygons.xs[edge], y: polygons.ys[edge], polygon: polygons.owners[edge] };
    this.takeCone(entry);
    this.estimate(edge);
    return { ...between(...polygons.endsOf(edge), this.share), polygon: polygons.owners[edge] };
  }

  /** The cost of the way to `placeOf`. */
  costOf(entry: number): number {
    const { tags, costs, parents } = this.frontier;
    return costs[entry] + (tags[entry] === CONE ? distance(this.placeOf(parents[entry]), this.placeOf(entry)) : 0);
  }

  private takeRoot(entry: number): void {
    const at = this.cones.edges[entry];
    const isStart = this.frontier.tags[entry] === START;
    this.root = entry;
    this.rootX = isStart ? this.problem.starts[at].x : this.polygons.xs[at];
    this.rootY = isStart ? this.problem.starts[at].y : this.polygons.ys[at];
    this.rootCost = this.frontier.costs[entry];
  }

  private takeCone(entry: number): void {
    const { sides } = this.cones;
    this.takeRoot(this.frontier.parents[entry]);
    this.rightX = sides[4 * entry];
    this.rightY = sides[4 * entry + 1];
    this.leftX = sides[4 * entry + 2];
    this.leftY = sides[4 * entry + 3];
  }

  /**
   * Carries the cone in hand across the polygon that it enters by this edge. If it goes on through one edge only, that
   * edge is returned with the narrowed cone in hand, which spares the queue an entry.
   */
  private carryCone(entrance: number): number {
    const { xs, ys, nexts, owners } = this.polygons;
    const { rootX, rootY, rightX, rightY, leftX, leftY } = this;
    const { goals } = this.problem;
    for (let goal = 0; goal < goals.length; goal++) {
      if (goals[goal].polygon !== owners[entrance]) continue;
      const dx = goals[goal].x - rootX;
      const dy = goals[goal].y - rootY;
      if (cross(rightX, rightY, dx, dy) >= 0 && cross(leftX, leftY, dx, dy) <= 0) this.reachGoal(goal);
    }
    let waiting = NO_EDGE;
    let mustQueue = this.problem.keepsEveryCone;
    let fromX = rightX;
    let fromY = rightY;
    // The far edges come from right to left.
    for (let edge = nexts[entrance]; edge !== entrance; edge = nexts[edge]) {
      const end = nexts[edge];
      const dx = xs[end] - rootX;
      const dy = ys[end] - rootY;
      const pastRight = cross(rightX, rightY, dx, dy);
      if (pastRight < 0) continue;
      const pastLeft = cross(leftX, leftY, dx, dy);
      if (pastLeft <= 0 && end !== entrance) this.reachVertex(end);
      if (pastRight === 0) continue;
      if (this.isWorthCrossing(edge)) {
        if (waiting !== NO_EDGE) {
          this.addCone(waiting);
          mustQueue = true;
        }
        waiting = this.polygons.twins[edge];
        this.rightX = fromX;
        this.rightY = fromY;
        this.leftX = pastLeft < 0 ? dx : leftX;
        this.leftY = pastLeft < 0 ? dy : leftY;
      }
      if (pastLeft >= 0) {
        if (pastLeft === 0) this.reachVerticesOnLeftSide(end, entrance, dx, dy);
        break;
      }
      fromX = dx;
      fromY = dy;
    }
    if (waiting === NO_EDGE || !mustQueue) return waiting;
    this.addCone(waiting);
    return NO_EDGE;
  }

  /** The polygon's edges may run back along the cone's side. */
  private reachVerticesOnLeftSide(first: number, entrance: number, dx: number, dy: number): void {
    const { xs, ys, nexts } = this.polygons;
    for (let edge = first; edge !== entrance && nexts[edge] !== entrance; edge = nexts[edge]) {
      if (cross(dx, dy, xs[nexts[edge]] - this.rootX, ys[nexts[edge]] - this.rootY) !== 0) return;
      this.reachVertex(nexts[edge]);
    }
  }

  /** Looks into the shadow of the corner in hand, if it has one on this side: 1 for the left and -1 for the right. */
  private turn(entry: number, hand: number): void {
    const { polygons, rootX, rootY } = this;
    const { xs, ys, nexts, twins, owners } = polygons;
    const behind = this.placeOf(this.frontier.parents[entry]);
    const aheadX = rootX - behind.x;
    const aheadY = rootY - behind.y;
    let isInShadow = false;
    for (let spoke = this.cones.edges[entry]; spoke !== WALL; ) {
      const border = hand > 0 ? polygons.previous(spoke) : spoke;
      const next = twins[border] === WALL || hand > 0 ? twins[border] : nexts[twins[border]];
      if (isInShadow) this.lookRound(owners[spoke], 0, 0, 0);
      else {
        const far = hand > 0 ? border : nexts[spoke];
        const dx = xs[far] - rootX;
        const dy = ys[far] - rootY;
        const past = hand * cross(aheadX, aheadY, dx, dy);
        isInShadow = past > 0 || (past === 0 && aheadX * dx + aheadY * dy > 0);
        if (past > 0) this.lookRound(owners[spoke], hand, aheadX, aheadY);
        // A wall runs straight ahead. The shadow has no width, but the path may follow it.
        else if (isInShadow && next === WALL) this.lookRound(owners[spoke], 0, 0, 0);
      }
      spoke = next;
    }
  }

  /** Looks across a polygon that holds the root: at all of it, or with `hand` at what is on that side of a direction. */
  private lookRound(polygon: number, hand: number, aheadX: number, aheadY: number): void {
    const { xs, ys, nexts, starts, twins } = this.polygons;
    const { rootX, rootY } = this;
    const { goals } = this.problem;
    for (let goal = 0; goal < goals.length; goal++) if (goals[goal].polygon === polygon) this.reachGoal(goal);
    for (let edge = starts[polygon]; edge < starts[polygon + 1]; edge++) {
      const fromX = xs[edge] - rootX;
      const fromY = ys[edge] - rootY;
      if (fromX === 0 && fromY === 0) continue;
      const toX = xs[nexts[edge]] - rootX;
      const toY = ys[nexts[edge]] - rootY;
      const fromPast = hand === 0 ? 1 : hand * cross(aheadX, aheadY, fromX, fromY);
      const toPast = hand === 0 ? 1 : hand * cross(aheadX, aheadY, toX, toY);
      if (fromPast >= 0) this.reachVertex(edge);
      if ((fromPast <= 0 && toPast <= 0) || !this.isWorthCrossing(edge) || (toX === 0 && toY === 0)) continue;
      if (cross(fromX, fromY, toX, toY) <= 0) continue;
      this.rightX = fromPast < 0 ? aheadX : fromX;
      this.rightY = fromPast < 0 ? aheadY : fromY;
      this.leftX = toPast < 0 ? aheadX : toX;
      this.leftY = toPast < 0 ? aheadY : toY;
      this.addCone(twins[edge]);
    }
  }

  /** Not a wall, nor the way into a dead end without a goal. */
  private isWorthCrossing(edge: number): boolean {
    const twin = this.polygons.twins[edge];
    if (twin === WALL) return false;
    const beyond = this.polygons.owners[twin];
    const { regions, goals } = this.problem;
    if (regions.exits[beyond] !== twin) return true;
    for (let goal = 0; goal < goals.length; goal++) if (regions.isBehind(beyond, goals[goal].polygon)) return true;
    return false;
  }

  /** Adds the start of an edge, if it is a corner that a path from the root could bend round. */
  private reachVertex(edge: number): void {
    const { xs, ys, nexts, corners, wallsBefore } = this.polygons;
    const corner = corners[edge];
    if (corner === NO_CORNER) return;
    const x = xs[edge];
    const y = ys[edge];
    const dx = x - this.rootX;
    const dy = y - this.rootY;
    const before = wallsBefore[corner];
    const after = nexts[corner];
    // The line runs into the obstacle. Rounding can make these products 0, but cannot change their signs.
    if (
      before !== WALL &&
      (dx * (ys[before] - y) - dy * (xs[before] - x)) * (dx * (ys[after] - y) - dy * (xs[after] - x)) < 0
    ) {
      return;
    }
    const cost = this.rootCost + lengthOf(dx, dy);
    if (!this.frontier.improves(corner, cost)) return;
    this.add(corner, CORNER, edge, cost, cost + this.problem.weight * this.distanceToGoal(x, y));
  }

  private reachGoal(index: number): void {
    const { x, y } = this.problem.goals[index];
    const cost = this.rootCost + lengthOf(x - this.rootX, y - this.rootY);
    if (this.frontier.improves(this.goal, cost)) this.add(this.goal, GOAL, index, cost, cost);
  }

  private addCone(entrance: number): void {
    const priority = this.rootCost + this.problem.weight * this.estimate(entrance);
    const at = 4 * this.add(this.newNode(), CONE, entrance, this.rootCost, priority);
    const { sides } = this.cones;
    sides[at] = this.rightX;
    sides[at + 1] = this.rightY;
    sides[at + 2] = this.leftX;
    sides[at + 3] = this.leftY;
  }

  /** The shortest way from the root to a goal that touches the part of this edge within the cone in hand. */
  private estimate(entrance: number): number {
    const { xs, ys, nexts } = this.polygons;
    const { rootX, rootY, rightX, rightY, leftX, leftY } = this;
    const { goals } = this.problem;
    const startX = xs[entrance] - rootX;
    const startY = ys[entrance] - rootY;
    const alongX = xs[nexts[entrance]] - xs[entrance];
    const alongY = ys[nexts[entrance]] - ys[entrance];
    const leftShare = (startX * leftY - startY * leftX) / (leftX * alongY - leftY * alongX);
    const rightShare = (startX * rightY - startY * rightX) / (rightX * alongY - rightY * alongX);
    const least = leftShare > 0 && leftShare <= 1 ? leftShare : 0;
    const most = rightShare < 1 && rightShare >= 0 ? rightShare : 1;
    // Measured along the edge and away from it, a goal on the root's side counts as its mirror image.
    const rootAlong = -(startX * alongX + startY * alongY);
    const rootAway = Math.abs(startX * alongY - startY * alongX);
    const squaredLength = alongX * alongX + alongY * alongY;
    let shortest = Infinity;
    for (let goal = 0; goal < goals.length; goal++) {
      const goalX = goals[goal].x - xs[entrance];
      const goalY = goals[goal].y - ys[entrance];
      const goalAlong = goalX * alongX + goalY * alongY;
      const goalAway = Math.abs(goalX * alongY - goalY * alongX);
      const straight = (rootAlong * goalAway + goalAlong * rootAway) / ((rootAway + goalAway) * squaredLength);
      const share = Math.min(Math.max(straight || 0, least), most);
      const length =
        lengthOf(startX + share * alongX, startY + share * alongY) +
        lengthOf(goalX - share * alongX, goalY - share * alongY);
      if (length >= shortest) continue;
      shortest = length;
      this.share = share;
    }
    return shortest;
  }

  private distanceToGoal(x: number, y: number): number {
    const { goals } = this.problem;
    let shortest = Infinity;
    for (let goal = 0; goal < goals.length; goal++) {
      shortest = Math.min(shortest, lengthOf(goals[goal].x - x, goals[goal].y - y));
    }
    return shortest;
  }

  private newNode(): number {
    const node = this.goal + 1 + this.frontier.count;
    this.frontier.makeRoomFor(node);
    return node;
  }

  private add(node: number, kind: number, edge: number, cost: number, priority: number): number {
    const entry = this.frontier.add(node, this.root, cost, priority);
    this.frontier.tags[entry] = kind;
    this.cones.setEdge(entry, edge);
    return entry;
  }
}
