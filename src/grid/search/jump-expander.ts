/**
 * Jump point search. Of the many equal shortest paths it follows only those that take their slanting steps first, so
 * it walks each diagonal, scans both ways from every cell of it by a look-up in the jump table, and queues only the
 * jump points that the scans find. Without diagonals, the vertical plays their part.
 *
 * An expansion first lists its jumps and then prices them. That way listing has few branches to mispredict, and no
 * fractional number is passed between functions, which V8 would box.
 */
import type { Frontier } from '../../core/frontier.js';
import { passingSign } from '../derived/jump-table.js';
import { directionOf, firstOf, STEP_X, STEP_Y } from '../map/directions.js';
import { CellExpander } from './cell-expander.js';

// V8 compiles a module's own constants into the code, but looks an import up each time.
const [stepX, stepY] = [STEP_X, STEP_Y];
// 0 times a negative step is -0, and one such product makes V8 work out every cell in floating point.
const { imul } = Math;

/** A walk that has gone this far is queued, to go on only if the search comes to need it. */
const LONGEST_WALK = 64;
/** Past this ratio of highest to lowest cost, jumps would often land beyond the ring of buckets. */
const WIDEST_COST_RATIO = 16;

/**
 * A jump is one number: from the lowest bits, its last direction, then the walk's direction and length. Its scan is
 * as long as the table says, unless it has the flag that says the length is the next number in the list.
 */
const WALK_DIRECTION = 3;
const WALK_LENGTH = 6;
const LENGTH_FOLLOWS = 1 << 14;

/** Each goal adds to every expansion, so with more than these, stepping is quicker than jumping. */
export const MOST_GOALS_FOR_JUMPS = 8;

/** The jumps of the latest expansion. Each cell walked, each scan from the start and each goal adds at most two numbers. */
const listed = new Int32Array(2 * (4 * LONGEST_WALK + 4 + MOST_GOALS_FOR_JUMPS));
/** How far it walked in each direction. */
const walkLengths = new Int32Array(8);

export class JumpExpander extends CellExpander {
  private readonly table = this.request.view.movement.jumps;
  private readonly costs = this.request.view.movement.terrain.costs;
  private readonly isFourWay = this.request.view.movement.diagonal === 'never';
  private readonly callsUser = typeof this.request.settings.heuristic === 'function';
  private readonly goalX = this.shape.xOf(this.request.targets[0]);
  private readonly goalY = this.shape.yOf(this.request.targets[0]);

  expand(frontier: Frontier, entry: number): void {
    const { shape, table, costs } = this;
    const { offsets } = shape;
    const from = frontier.nodes[entry];
    const fromY = shape.yOf(from);
    const fromX = from - shape.cellAt(0, fromY);
    const ways = entry === 0 ? this.request.view.exits(from) : table.waysOn(from, frontier.tags[entry]);
    const count = this.listJumps(from, fromX, fromY, ways);
    // A user's heuristic may itself search, which would overwrite the list.
    const jumps = this.callsUser ? listed.slice(0, count) : listed;
    const costSoFar = frontier.costs[entry];
    const walkStep = this.isFourWay ? 1 : Math.SQRT2;
    for (let index = 0; index < count; index++) {
      const jump = jumps[index];
      const arrival = jump & 7;
      const walk = (jump >> WALK_DIRECTION) & 7;
      const walked = (jump >> WALK_LENGTH) & 0xff;
      const corner = from + imul(walked, offsets[walk]);
      const scanned = jump < LENGTH_FOLLOWS ? table.runFrom(corner, arrival) : jumps[++index];
      const cell = corner + imul(scanned, offsets[arrival]);
      // A jump ends where the terrain changes, so every cell that it enters costs what the last one does.
      const cost = costSoFar + (walked * walkStep + scanned) * (costs === undefined ? 1 : costs[cell]);
      if (!frontier.improves(cell, cost)) continue;
      const x = fromX + imul(walked, stepX[walk]) + imul(scanned, stepX[arrival]);
      const y = fromY + imul(walked, stepY[walk]) + imul(scanned, stepY[arrival]);
      const added = frontier.add(cell, entry, cost, cost + this.weight * this.estimator.at(x, y));
      frontier.tags[added] = arrival;
    }
  }

  /** The route with the corner put back wherever a jump was a walk and then a scan. */
  cornersOf(route: readonly number[]): number[] {
    const { shape } = this;
    const corners = [route[0]];
    for (let index = 1; index < route.length; index++) {
      const from = route[index - 1];
      const across = shape.xOf(route[index]) - shape.xOf(from);
      const down = shape.yOf(route[index]) - shape.yOf(from);
      const step = Math.sign(down) * shape.stride + (this.isFourWay ? 0 : Math.sign(across));
      const corner = from + imul(this.stepsWalked(across, down), step);
      if (corner !== from && corner !== route[index]) corners.push(corner);
      corners.push(route[index]);
    }
    return corners;
  }

  protected bucketWidth(): number {
    const { lowest, highest } = this.request.view.movement.costRange;
    return highest > lowest * WIDEST_COST_RATIO ? 0 : lowest / 4;
  }

  private stepsWalked(across: number, down: number): number {
    return this.isFourWay ? Math.abs(down) : Math.min(Math.abs(across), Math.abs(down));
  }

  /** Returns the length of the list. Each scan is written down, and kept only if its sign is set. */
  private listJumps(from: number, fromX: number, fromY: number, ways: number): number {
    const { table } = this;
    const { signs, pruning } = table;
    const scans = ways & signs[from];
    let count = 0;
    for (let direction = 0; direction < 4; direction++) {
      listed[count] = direction;
      count += (scans >> direction) & 1;
    }
    const mayEndAtJumpPoint = pruning.cutsCorners || table.unevenCount > 0;
    let farthest = 0;
    for (let walks = ways & pruning.walked; walks !== 0; walks &= walks - 1) {
      const walk = firstOf(walks);
      const offset = this.shape.offsets[walk];
      const oneSide = (walk < 4 ? walk + 3 : walk) & 3;
      const otherSide = (walk + 1) & 3;
      const passing = passingSign(walk);
      const signsToRead = passing | (1 << oneSide) | (1 << otherSide);
      let cell = from;
      let walked = 0;
      let countBeforeCell: number;
      let sign: number;
      do {
        do {
          cell += offset;
          walked += 1;
          sign = signs[cell];
        } while ((sign & signsToRead) === passing && walked < LONGEST_WALK);
        countBeforeCell = count;
        const jump = (walked << WALK_LENGTH) | (walk << WALK_DIRECTION);
        listed[count] = jump | oneSide;
        count += (sign >> oneSide) & 1;
        listed[count] = jump | otherSide;
        count += (sign >> otherSide) & 1;
      } while ((sign & passing) !== 0 && walked < LONGEST_WALK);
      if ((sign & passing) !== 0 || (mayEndAtJumpPoint && table.isJumpPoint(cell, walk))) {
        count = listExactly(countBeforeCell, walk, walked, walk, 0);
        walked -= 1;
      }
      walkLengths[walk] = walked;
      farthest |= walked;
    }
    if (this.goal < 0) return this.listEveryGoal(count, from, fromX, fromY, ways);
    const across = this.goalX - fromX;
    const down = this.goalY - fromY;
    const isInLine = Math.abs(across) <= farthest || Math.abs(down) <= farthest;
    return isInLine ? this.listGoal(count, from, across, down, ways) : count;
  }

  private listEveryGoal(countSoFar: number, from: number, fromX: number, fromY: number, ways: number): number {
    const { shape } = this;
    let count = countSoFar;
    for (const goal of this.request.targets) {
      count = this.listGoal(count, from, shape.xOf(goal) - fromX, shape.yOf(goal) - fromY, ways);
    }
    return count;
  }

  /** Adds the jump to a goal this far away, if a walk or scan of the latest expansion passed over it. */
  private listGoal(count: number, from: number, across: number, down: number, ways: number): number {
    const walked = this.stepsWalked(across, down);
    const walk = directionOf(this.isFourWay && walked > 0 ? 0 : across, down);
    if (((ways >> walk) & 1) === 0 || (walked > 0 && walked > walkLengths[walk])) return count;
    const restAcross = across - imul(walked, stepX[walk]);
    const restDown = down - imul(walked, stepY[walk]);
    const scanned = Math.abs(restAcross + restDown);
    const arrival = scanned === 0 ? walk : directionOf(restAcross, restDown);
    if (scanned > 0 && scanned > this.table.runFrom(from + imul(walked, this.shape.offsets[walk]), arrival))
      return count;
    return listExactly(count, walk, walked, arrival, scanned);
  }
}

function listExactly(count: number, walk: number, walked: number, arrival: number, scanned: number): number {
  listed[count] = LENGTH_FOLLOWS | (walked << WALK_LENGTH) | (walk << WALK_DIRECTION) | arrival;
  listed[count + 1] = scanned;
  return count + 2;
}
