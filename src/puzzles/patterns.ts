/**
 * Additive pattern databases for the 15-puzzle (Korf and Felner 2002). The tiles form three groups of five. A table
 * gives the fewest moves of a group's own tiles that bring them home, so the three figures may be added.
 * A pattern is the cells of a group's tiles, four bits each.
 */
import { grown } from '../core/arrays.js';
import type { Estimator } from './heuristics.js';

const CELLS = 16;
const GROUPS = 3;
const GROUP_SIZE = 5;
const PATTERN_BITS = 4 * GROUP_SIZE;
const PATTERNS = 1 << PATTERN_BITS;

/** Home cells, in compact groups once the blank's is taken out. Boards are flipped to put that among the first four. */
const HOMES_BY_GROUP = [0, 1, 4, 5, 8, 12, 2, 3, 6, 7, 11, 9, 10, 13, 14, 15];

/** By the blank's home: the three tables end to end, 3 MB in all. */
const builtTables: Uint8Array[] = [];

/** The neighbours of a set of cells, and perhaps bits past the board. Sets of cells are 16-bit masks. */
function around(cells: number): number {
  return ((cells << 1) & 0xeeee) | ((cells >> 1) & 0x7777) | (cells << 4) | (cells >> 4);
}

/** The cells that the blank can reach. */
function regionOf(blank: number, free: number): number {
  for (let region = 1 << blank; ; ) {
    const wider = (region | around(region)) & free;
    if (wider === region) return region;
    region = wider;
  }
}

function freeCellsOf(pattern: number): number {
  let free = 0xffff;
  for (let shift = 0; shift < PATTERN_BITS; shift += 4) free ^= 1 << ((pattern >> shift) & 15);
  return free;
}

/**
 * Breadth-first from the goal. The other tiles move for nothing, so a state is a pattern and the blank's region.
 * Every move costs 1 and only the table is kept, so a plain array serves as the queue, with no parents or priorities.
 */
function fillTable(table: Uint8Array, goal: number, blankHome: number): void {
  const blanksSeen = new Uint16Array(PATTERNS);
  let queue = Int32Array.of((blankHome << PATTERN_BITS) | goal);
  blanksSeen[goal] = regionOf(blankHome, freeCellsOf(goal));
  for (let head = 0, tail = 1, layerEnd = 0, moves = 0; head < tail; head++) {
    if (head === layerEnd) {
      layerEnd = tail;
      moves += 1;
    }
    const pattern = queue[head] & (PATTERNS - 1);
    const free = freeCellsOf(pattern);
    const region = regionOf(queue[head] >> PATTERN_BITS, free);
    for (let shift = 0; shift < PATTERN_BITS; shift += 4) {
      const from = (pattern >> shift) & 15;
      for (let targets = around(1 << from) & region; targets !== 0; targets &= targets - 1) {
        const to = 31 - Math.clz32(targets & -targets);
        const next = pattern + ((to - from) << shift);
        if ((blanksSeen[next] >> from) & 1) continue;
        if (blanksSeen[next] === 0) table[next] = moves;
        blanksSeen[next] |= regionOf(from, free ^ (1 << from) ^ (1 << to));
        if (tail === queue.length) queue = grown(queue, tail * 2);
        queue[tail++] = (from << PATTERN_BITS) | next;
      }
    }
  }
}

function buildTables(groupedHomes: readonly number[], blankHome: number): Uint8Array {
  const tables = new Uint8Array(GROUPS * PATTERNS);
  for (let group = 0; group < GROUPS; group++) {
    const homes = groupedHomes.slice(group * GROUP_SIZE, (group + 1) * GROUP_SIZE);
    const goal = homes.reduce((pattern, home, member) => pattern | (home << (4 * member)), 0);
    fillTable(tables.subarray(group * PATTERNS, (group + 1) * PATTERNS), goal, blankHome);
  }
  return tables;
}

/** The sum of the three tables, for the board as seen through one of its symmetries. */
class PatternSum implements Estimator {
  private readonly tables: Uint8Array;
  private readonly groups = new Uint8Array(CELLS);
  /** What each tile in each cell adds to its group's index. */
  private readonly terms = new Int32Array(CELLS * CELLS);
  private readonly indexes = new Int32Array(GROUPS);

  constructor(homes: readonly number[], view: (cell: number) => number) {
    const blankHome = view(homes[0]);
    const groupedHomes = HOMES_BY_GROUP.filter((home) => home !== blankHome);
    builtTables[blankHome] ??= buildTables(groupedHomes, blankHome);
    this.tables = builtTables[blankHome];
    for (let tile = 1; tile < CELLS; tile++) {
      const place = groupedHomes.indexOf(view(homes[tile]));
      this.groups[tile] = Math.floor(place / GROUP_SIZE);
      for (let cell = 0; cell < CELLS; cell++)
        this.terms[tile * CELLS + cell] = view(cell) << (4 * (place % GROUP_SIZE));
    }
  }

  reset(board: ArrayLike<number>): number {
    const { indexes, groups, terms } = this;
    for (let group = 0; group < GROUPS; group++) indexes[group] = group * PATTERNS;
    for (let cell = 0; cell < CELLS; cell++) indexes[groups[board[cell]]] += terms[board[cell] * CELLS + cell];
    return this.sum();
  }

  slide(tile: number, from: number, to: number): number {
    this.indexes[this.groups[tile]] += this.terms[tile * CELLS + to] - this.terms[tile * CELLS + from];
    return this.sum();
  }

  private sum(): number {
    const { tables, indexes } = this;
    return tables[indexes[0]] + tables[indexes[1]] + tables[indexes[2]];
  }
}

/** A board and its mirror image need the same number of moves, so the larger of their two sums is the estimate. */
export class PatternEstimator implements Estimator {
  private readonly upright: PatternSum;
  private readonly mirrored: PatternSum;

  constructor(homes: readonly number[]) {
    const flip = (homes[0] & 2 ? 3 : 0) | (homes[0] & 8 ? 12 : 0);
    this.upright = new PatternSum(homes, (cell) => cell ^ flip);
    this.mirrored = new PatternSum(homes, (cell) => (((cell ^ flip) & 3) << 2) | ((cell ^ flip) >> 2));
  }

  reset(board: ArrayLike<number>): number {
    return Math.max(this.upright.reset(board), this.mirrored.reset(board));
  }

  slide(tile: number, from: number, to: number): number {
    return Math.max(this.upright.slide(tile, from, to), this.mirrored.slide(tile, from, to));
  }
}
