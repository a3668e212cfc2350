/**
 * Which ways a shortest path can go on from a cell, given how it arrived. A step is pruned when the cell before can
 * reach the same neighbour more cheaply some other way, or as cheaply by a way that ends in a scanning step
 * (Harabor and Grastien 2014; Carlson and others 2023 for terrain). Of many equal paths, that leaves about one.
 * The other way always lies within a step of the cell, so nothing farther off can make the pruning wrong.
 */
import { CHEAPER } from '../../core/frontier.js';
import type { DiagonalRule } from '../../core/types.js';
import type { MovementCache } from '../derived/movement-cache.js';
import type { QueryView } from '../derived/query-view.js';
import {
  anticlockwiseOf,
  clockwiseOf,
  directionOf,
  firstOf,
  opposite,
  SLANTED,
  STEP_X,
  STEP_Y,
  VERTICAL,
} from '../map/directions.js';
import type { Terrain } from '../map/terrain.js';

/** As a diagonal step nears the cost of two straight ones, they tie, and each would be pruned for the other. */
export const HIGHEST_DIAGONAL_COST_TO_PRUNE = 1.999;

const byRule = new Map<DiagonalRule, Pruning>();

export class Pruning {
  /** The directions that a path takes first, and that jumps walk. The others are scanned. */
  readonly walked: number;
  /** On even terrain, the ways on, at 256 times the direction of arrival plus the cell's surroundings. */
  readonly ways = new Uint8Array(8 * 256);
  /** For each surroundings, the directions of arrival after which a wall forces a turn. */
  readonly stops = new Uint8Array(256);

  /** Only for squares. */
  static of({ diagonal: rule, moves }: MovementCache): Pruning {
    if (!byRule.has(rule)) byRule.set(rule, new Pruning(rule, moves.byNeighbours));
    return byRule.get(rule) as Pruning;
  }

  private constructor(
    private readonly rule: DiagonalRule,
    movesAmid: Uint8Array,
  ) {
    this.walked = rule === 'never' ? VERTICAL : SLANTED;
    for (let index = 0; index < this.ways.length; index++) {
      const arrival = index >> 8;
      const surroundings = index & 0xff;
      const moves = movesAmid[surroundings];
      const forced = this.forcedTurns(arrival, rule === 'never' ? surroundings : moves) & moves;
      const sides =
        arrival < 4 ? 0b1010 >> (arrival & 1) : (1 << clockwiseOf(arrival)) | (1 << anticlockwiseOf(arrival));
      this.ways[index] = ((1 << arrival) | ((this.walked >> arrival) & 1 ? sides : 0) | forced) & moves;
      if (forced !== 0) this.stops[surroundings] |= 1 << arrival;
    }
  }

  /** A cell's moves. Without diagonal moves, their bits say which diagonal neighbours are open. */
  surroundingsOf({ open, shape }: Terrain, cell: number, moves: number): number {
    if (this.rule !== 'never') return moves;
    const below = cell + shape.stride;
    const above = cell - shape.stride;
    return moves | (open[below + 1] << 4) | (open[below - 1] << 5) | (open[above - 1] << 6) | (open[above + 1] << 7);
  }

  /** The ways on from any cell, by pricing the other ways of one and two steps. */
  onAnyTerrain(view: QueryView, cell: number, arrival: number): number {
    const { offsets } = view.shape;
    const before = cell - offsets[arrival];
    const costSoFar = view.costOfEntering(cell, arrival);
    let ways = view.exits(cell) & ~(1 << opposite(arrival));
    for (let firsts = view.exits(before) & ~(1 << arrival); firsts !== 0; firsts &= firsts - 1) {
      const first = firstOf(firsts);
      const viaX = STEP_X[first] - STEP_X[arrival];
      const viaY = STEP_Y[first] - STEP_Y[arrival];
      if (Math.abs(viaX) > 1 || Math.abs(viaY) > 1) continue;
      const costVia = view.costOfEntering(before + offsets[first], first);
      const seconds = view.exits(before + offsets[first]);
      for (let rest = ways; rest !== 0; rest &= rest - 1) {
        const way = firstOf(rest);
        const across = STEP_X[way] - viaX;
        const down = STEP_Y[way] - viaY;
        const second = directionOf(across, down);
        if (Math.abs(across) > 1 || Math.abs(down) > 1 || (second >= 0 && ((seconds >> second) & 1) === 0)) continue;
        const cost = costSoFar + view.costOfEntering(cell + offsets[way], way);
        const otherCost = costVia + (second < 0 ? 0 : view.costOfEntering(cell + offsets[way], second));
        const winsTie = second >= 0 && ((this.walked >> way) & ~(this.walked >> second) & 1) === 1;
        if (winsTie ? otherCost <= cost : otherCost < cost * CHEAPER) ways &= ~(1 << way);
      }
    }
    return ways;
  }

  /** The turns that a wall kept the path from making sooner. */
  private forcedTurns(arrival: number, surroundings: number): number {
    const cutsCorners = this.rule === 'always' || this.rule === 'at-most-one';
    let forced = 0;
    for (const turn of [clockwiseOf, anticlockwiseOf]) {
      const ahead = turn(arrival);
      const beside = turn(ahead);
      const isShut = (direction: number): boolean => ((surroundings >> direction) & 1) === 0;
      if (cutsCorners) {
        // A diagonal that slips round a wall beside the way that we came.
        const diagonal = arrival < 4 ? ahead : beside;
        if (isShut(turn(diagonal))) forced |= 1 << diagonal;
      } else if (arrival < 4 && ((this.walked >> arrival) & 1) === 0 && isShut(turn(beside))) {
        // A side that was shut one cell back, and the diagonal between it and the way ahead.
        forced |= (1 << beside) | (1 << ahead);
      }
    }
    return forced;
  }
}
