/**
 * Polyanya (Cui, Harabor and Grastien 2017). A search node is a cone from a root, which is the start or a corner.
 * Expanding it carries the cone across the next polygon. Every entry's parent is its root.
 *
 * Unlike in the paper, a corner is a node of its own. So the frontier keeps the cheapest way to it as on a graph, and a
 * corner whose sightlines are known can skip its cones.
 */
import type { Frontier } from '../../core/frontier.js';
import type { TraceableExpander } from '../../core/trace.js';
import type { Point } from '../../core/types.js';
import { WALL } from '../build/faces.js';
import { between, cross, distance, lengthOf, TOLERANCE } from '../geometry.js';
import type { Place } from '../surface/places.js';
import { NO_CORNER, type Polygons } from '../surface/polygons.js';
import type { Regions } from '../surface/regions.js';
import { type Sightlines, VALUES_PER_LINE } from '../surface/sightlines.js';
import { NO_EDGE, Sweep } from '../surface/sweep.js';
import { Cones } from './cones.js';
import { type GoalView, NO_GOAL } from './goal-view.js';

/** Kinds of entry, as the frontier's tags. */
const START = 0;
const CORNER = 1;
const CONE = 2;
const GOAL = 3;
/** A way is dropped only for one that costs less than this share of it, so that a tie never drops both. */
const CLEARLY_LESS = 1 - 1e-12;

export interface MeshProblem {
  readonly polygons: Polygons;
  /** Without them, dead ends are searched too. */
  readonly regions?: Regions;
  /** Undefined where the search must not depend on earlier ones. */
  readonly sightlines?: Sightlines | undefined;
  readonly starts: readonly Place[];
  readonly goals: readonly Place[];
  readonly weight: number;
  /** Whether to go on past `maxCost`, with every root that is within it. */
  readonly isExhaustive: boolean;
  /** Whether every cone must be an entry, for a trace or to be a candidate for `closest`. */
  readonly keepsEveryCone: boolean;
}

export class MeshExpander extends Sweep implements TraceableExpander {
  /** A corner's node is its own number. Then comes the goal, and then one node for each other entry. */
  readonly goal: number;
  readonly priorityPerCost: number;
  private readonly cones: Cones;
  private root = 0;
  private rootCost = 0.5;
  /** Worked out when first needed. Null if that is too much work. */
  private goalView: GoalView | null | undefined = undefined;
  // Places along an edge, from 0 at its start to 1: the part that the cone covers, and where its estimate crosses.
  private least = 0.5;
  private most = 0.5;
  private share = 0.5;

  constructor(
    private readonly frontier: Frontier,
    private readonly problem: MeshProblem,
  ) {
    super(problem.polygons, problem.keepsEveryCone);
    this.goal = problem.polygons.edgeCount;
    this.priorityPerCost = problem.isExhaustive ? Infinity : problem.weight;
    this.cones = Cones.of(frontier);
  }

  isGoal(node: number): boolean {
    return node === this.goal;
  }

  seed(): void {
    this.root = -1;
    this.cones.forgetCorners(this.goal);
    for (const [index, { x, y }] of this.problem.starts.entries()) {
      this.add(this.newNode(), START, index, 0, this.problem.weight * this.distanceToGoal(x, y));
    }
  }

  expand(frontier: Frontier, entry: number): void {
    const kind = frontier.tags[entry];
    if (kind === CONE) {
      if (this.isOutdone(frontier.parents[entry])) return;
      this.takeCone(entry);
      let edge = this.cones.edges[entry];
      while (edge !== NO_EDGE && !this.isOvertaken(edge)) edge = this.carryCone(edge);
      return;
    }
    if (this.isOutdone(entry)) return;
    this.takeRoot(entry);
    const at = this.cones.edges[entry];
    if (kind === START) {
      this.lookRound(this.problem.starts[at].polygon, 0);
      return;
    }
    this.aheadX = this.rootX - this.xOfRoot(frontier.parents[entry]);
    this.aheadY = this.rootY - this.yOfRoot(frontier.parents[entry]);
    if (this.followSightlines(frontier.nodes[entry])) return;
    this.turn(at, 1);
    this.turn(at, -1);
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

  /** Whether a root is a corner to which a cheaper way has since been found. */
  private isOutdone(root: number): boolean {
    const { tags, costs, nodes } = this.frontier;
    return tags[root] === CORNER && costs[root] * CLEARLY_LESS > this.cones.cornerCosts[nodes[root]];
  }

  /**
   * Whether all of an edge that is within the cone in hand is cheaper to reach along it, from a corner at one of its ends
   * (Xin and Wang 2009). The point furthest from that corner decides.
   */
  private isOvertaken(entrance: number): boolean {
    const { xs, ys, nexts, corners } = this.polygons;
    const { cornerCosts } = this.cones;
    const end = nexts[entrance];
    const atStart = corners[entrance] === NO_CORNER ? Infinity : cornerCosts[corners[entrance]];
    const atEnd = corners[end] === NO_CORNER ? Infinity : cornerCosts[corners[end]];
    if (atStart === Infinity && atEnd === Infinity) return false;
    this.clipToCone(entrance);
    const { least, most } = this;
    const startX = xs[entrance] - this.rootX;
    const startY = ys[entrance] - this.rootY;
    const alongX = xs[end] - xs[entrance];
    const alongY = ys[end] - ys[entrance];
    const length = lengthOf(alongX, alongY);
    const cost = this.rootCost - TOLERANCE;
    return (
      atStart + most * length < cost + lengthOf(startX + most * alongX, startY + most * alongY) ||
      atEnd + (1 - least) * length < cost + lengthOf(startX + least * alongX, startY + least * alongY)
    );
  }

  /** Sets `least` and `most`. Where a side of the cone runs almost along the edge, the whole edge is taken. */
  private clipToCone(entrance: number): void {
    const { xs, ys, nexts } = this.polygons;
    const { rightX, rightY, leftX, leftY } = this;
    const startX = xs[entrance] - this.rootX;
    const startY = ys[entrance] - this.rootY;
    const alongX = xs[nexts[entrance]] - xs[entrance];
    const alongY = ys[nexts[entrance]] - ys[entrance];
    const leftShare = (startX * leftY - startY * leftX) / (leftX * alongY - leftY * alongX);
    const rightShare = (startX * rightY - startY * rightX) / (rightX * alongY - rightY * alongX);
    this.least = leftShare > 0 && leftShare <= 1 ? leftShare : 0;
    this.most = rightShare < 1 && rightShare >= 0 ? rightShare : 1;
  }

  private xOfRoot(entry: number): number {
    const at = this.cones.edges[entry];
    return this.frontier.tags[entry] === START ? this.problem.starts[at].x : this.polygons.xs[at];
  }

  private yOfRoot(entry: number): number {
    const at = this.cones.edges[entry];
    return this.frontier.tags[entry] === START ? this.problem.starts[at].y : this.polygons.ys[at];
  }

  private takeRoot(entry: number): void {
    this.root = entry;
    this.rootX = this.xOfRoot(entry);
    this.rootY = this.yOfRoot(entry);
    this.rootCost = this.frontier.costs[entry];
  }

  private takeCone(entry: number): void {
    this.takeRoot(this.frontier.parents[entry]);
    this.loadCone(this.cones.sides, 4 * entry);
  }

  /** Expands the corner in hand with no cones, if what it sees is known. */
  private followSightlines(corner: number): boolean {
    const { sightlines } = this.problem;
    if (this.goalView === null || !sightlines?.learn(corner)) return false;
    const view = this.goalView ?? this.viewGoals(sightlines);
    if (view === null) return false;
    const goal = view.goalsSeen[corner];
    if (goal !== NO_GOAL) this.reachGoal(goal);
    const { rootX, rootY, rootCost, aheadX, aheadY } = this;
    const { lines, bounds } = sightlines;
    const { xs, ys, nexts, wallsBefore } = this.polygons;
    for (let hand = 1, part = 3 * corner; hand >= -1; hand -= 2, part += 1) {
      const wall = hand > 0 ? wallsBefore[corner] : nexts[corner];
      if (hand * (aheadX * (ys[wall] - rootY) - aheadY * (xs[wall] - rootX)) < 0) continue;
      for (let line = bounds[part]; line < bounds[part + 1]; line += VALUES_PER_LINE) {
        if (hand * (aheadX * lines[line + 1] - aheadY * lines[line]) < 0) break;
        const next = lines[line + 3] | 0;
        const cost = rootCost + lines[line + 2];
        if (this.frontier.improves(next, cost)) this.addCorner(lines[line + 4] | 0, cost);
      }
    }
    return true;
  }

  protected enter(polygon: number, isWhole: boolean): void {
    const { goals } = this.problem;
    for (let goal = 0; goal < goals.length; goal++) {
      if (goals[goal].polygon === polygon && (isWhole || this.isInCone(goals[goal]))) this.reachGoal(goal);
    }
  }

  private isInCone({ x, y }: Point): boolean {
    const [dx, dy] = [x - this.rootX, y - this.rootY];
    return cross(this.rightX, this.rightY, dx, dy) >= 0 && cross(this.leftX, this.leftY, dx, dy) <= 0;
  }

  /** Not a wall, nor the way into a dead end without a goal. */
  protected isWorthCrossing(edge: number): boolean {
    const twin = this.polygons.twins[edge];
    if (twin === WALL) return false;
    const beyond = this.polygons.owners[twin];
    const { regions, goals } = this.problem;
    if (regions === undefined || regions.exits[beyond] !== twin) return true;
    for (let goal = 0; goal < goals.length; goal++) if (regions.isBehind(beyond, goals[goal].polygon)) return true;
    return false;
  }

  /** Adds the start of an edge, if it is a corner that a path from the root could bend round. */
  protected reachVertex(edge: number): void {
    const { xs, ys, corners } = this.polygons;
    const corner = corners[edge];
    if (corner === NO_CORNER) return;
    const x = xs[edge];
    const y = ys[edge];
    const dx = x - this.rootX;
    const dy = y - this.rootY;
    const cost = this.rootCost + lengthOf(dx, dy);
    const { cornerCosts } = this.cones;
    if (cornerCosts[corner] === Infinity) this.cones.remember(corner);
    if (cost * CLEARLY_LESS > cornerCosts[corner]) return;
    if (cost < cornerCosts[corner]) cornerCosts[corner] = cost;
    if (!this.grazes(edge) || !this.frontier.improves(corner, cost)) return;
    const { sightlines } = this.problem;
    if (this.goalView === undefined && sightlines?.landmarks.corners.length) this.viewGoals(sightlines);
    this.addCorner(edge, cost);
  }

  private addCorner(edge: number, cost: number): void {
    const { xs, ys, corners } = this.polygons;
    const rest = Math.max(
      this.distanceToGoal(xs[edge], ys[edge]),
      this.goalView ? this.goalView.boundAt(corners[edge]) : 0,
    );
    this.add(corners[edge], CORNER, edge, cost, cost + this.problem.weight * rest);
  }

  private viewGoals(sightlines: Sightlines): GoalView | null {
    const { goalView } = this.cones;
    this.goalView = goalView.look(this.polygons, sightlines, this.problem.goals) ? goalView : null;
    return this.goalView;
  }

  private reachGoal(index: number): void {
    const { x, y } = this.problem.goals[index];
    const cost = this.rootCost + lengthOf(x - this.rootX, y - this.rootY);
    if (this.frontier.improves(this.goal, cost)) this.add(this.goal, GOAL, index, cost, cost);
  }

  protected addCone(entrance: number): void {
    const priority = this.rootCost + this.problem.weight * this.estimate(entrance);
    const entry = this.add(this.newNode(), CONE, entrance, this.rootCost, priority);
    this.storeCone(this.cones.sides, 4 * entry);
  }

  /** The shortest way from the root to a goal that touches the part of this edge within the cone in hand. */
  private estimate(entrance: number): number {
    this.clipToCone(entrance);
    const { xs, ys, nexts } = this.polygons;
    const { rootX, rootY, least, most } = this;
    const { goals } = this.problem;
    const startX = xs[entrance] - rootX;
    const startY = ys[entrance] - rootY;
    const alongX = xs[nexts[entrance]] - xs[entrance];
    const alongY = ys[nexts[entrance]] - ys[entrance];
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
