/**
 * Which ways a shortest path can go on from a cell, given how it arrived. A step is pruned when the cell before can
 * reach the same neighbour more cheaply some other way, or as cheaply by a way that ends in a scanning step
 * (Harabor and Grastien 2014; Carlson and others 2023 for terrain). Of many equal paths, that leaves about one.
 */
import { CHEAPER } from '../../core/frontier.js';
import type { DiagonalRule } from '../../core/types.js';
import {
  anticlockwiseOf,
  clockwiseOf,
  directionOf,
  firstOf,
  HORIZONTAL,
  SLANTED,
  STEP_X,
  STEP_Y,
  UPRIGHT,
  VERTICAL,
} from '../map/directions.js';
import type { Terrain } from '../map/terrain.js';

const FOUR_WAYS = new Uint8Array(8 * 256).map((_, index) => waysAfter(index >> 8, index & 0xff, true));
const EIGHT_WAYS = new Uint8Array(8 * 256).map((_, index) => waysAfter(index >> 8, index & 0xff, false));
const WAYS_BY_DIAGONALS = new Uint8Array(8 * 16).map((_, index) => waysAmid(index >> 4, (index & 15) << 4));

export class Pruning {
  /** The directions that a path takes first and that jumps walk a cell at a time. The others are scanned. */
  readonly walked: number;
  readonly cutsCorners: boolean;
  /** Under `'no-obstacles'`, the ways on over even terrain for each arrival and set of open diagonals. */
  readonly waysByDiagonals: Uint8Array | undefined;
  /** On even terrain, the ways on for each arrival and set of forced turns. */
  private readonly ways: Uint8Array;

  constructor(
    private readonly terrain: Terrain,
    private readonly moves: Uint8Array,
    rule: DiagonalRule,
  ) {
    this.walked = rule === 'never' ? VERTICAL : SLANTED;
    this.cutsCorners = rule === 'always' || rule === 'at-most-one';
    this.ways = rule === 'never' ? FOUR_WAYS : EIGHT_WAYS;
    this.waysByDiagonals = rule === 'no-obstacles' ? WAYS_BY_DIAGONALS : undefined;
  }

  /** On even terrain, the turns that a wall kept the path from making sooner. */
  forcedTurns(cell: number, arrival: number): number {
    const moves = this.moves[cell];
    if (this.cutsCorners) {
      // A diagonal that slips round a wall beside the way we came.
      const left = anticlockwiseOf(arrival < 4 ? arrival : anticlockwiseOf(arrival));
      const right = clockwiseOf(arrival < 4 ? arrival : clockwiseOf(arrival));
      const pastWalls =
        ((~(moves >> anticlockwiseOf(left)) & 1) << left) | ((~(moves >> clockwiseOf(right)) & 1) << right);
      return moves & pastWalls;
    }
    if (arrival >= 4) return 0;
    // A side that is open here and was shut one cell back.
    return moves & ~this.moves[cell - this.terrain.shape.offsets[arrival]] & (arrival & 1 ? HORIZONTAL : VERTICAL);
  }

  /** The ways on from a cell whose open neighbours all cost what it does. */
  onEvenTerrain(cell: number, arrival: number): number {
    return this.ways[arrival * 256 + this.forcedTurns(cell, arrival)] & this.moves[cell];
  }

  /** The ways on from any cell, by pricing the other ways of one and two steps. */
  onAnyTerrain(cell: number, arrival: number): number {
    const { moves, terrain } = this;
    const { offsets } = terrain.shape;
    const price = (to: number, direction: number): number => terrain.costAt(to) * (direction < 4 ? 1 : Math.SQRT2);
    const before = cell - offsets[arrival];
    let ways = moves[cell] & ~(1 << (arrival ^ 2));
    for (let rest = ways; rest !== 0; rest &= rest - 1) {
      const way = firstOf(rest);
      const next = cell + offsets[way];
      const cost = price(cell, arrival) + price(next, way);
      for (let firsts = moves[before] & ~(1 << arrival); firsts !== 0; firsts &= firsts - 1) {
        const first = firstOf(firsts);
        const across = STEP_X[arrival] + STEP_X[way] - STEP_X[first];
        const down = STEP_Y[arrival] + STEP_Y[way] - STEP_Y[first];
        if (Math.abs(across) > 1 || Math.abs(down) > 1) continue;
        const via = before + offsets[first];
        const second = directionOf(across, down);
        if (second >= 0 && ((moves[via] >> second) & 1) === 0) continue;
        const otherCost = price(via, first) + (second < 0 ? 0 : price(next, second));
        const winsTie = second >= 0 && ((this.walked >> way) & ~(this.walked >> second) & 1) === 1;
        if (winsTie ? otherCost <= cost : otherCost < cost * CHEAPER) ways &= ~(1 << way);
      }
    }
    return ways;
  }
}

function waysAfter(arrival: number, forced: number, isFourWay: boolean): number {
  const left = anticlockwiseOf(arrival);
  const right = clockwiseOf(arrival);
  const onward = (1 << arrival) | forced;
  if (isFourWay) return onward | ((VERTICAL >> arrival) & 1 ? HORIZONTAL : 0);
  if (arrival >= 4) return onward | (1 << left) | (1 << right);
  // A forced side brings the diagonal between it and the way ahead.
  return onward | (((forced >> anticlockwiseOf(left)) & 1) << left) | (((forced >> clockwiseOf(right)) & 1) << right);
}

/** A side is forced, or else is a wall, just when the diagonal back towards it is shut. */
function waysAmid(arrival: number, diagonals: number): number {
  const isShut = (diagonal: number): boolean => arrival < 4 && (diagonals & (16 << (diagonal & 3))) === 0;
  const forced =
    (isShut(arrival + 1) ? 1 << ((arrival + 1) & 3) : 0) | (isShut(arrival + 2) ? 1 << ((arrival + 3) & 3) : 0);
  return waysAfter(arrival, forced, false) & (diagonals | UPRIGHT);
}
