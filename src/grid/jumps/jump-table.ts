/**
 * Keeps the tables that jumps read up to date. A jump point is a cell from which some shortest path must turn, an
 * irregular one, or one with a link. So what is special in one corner of a map slows jumps only there.
 */
import { NEVER_BUILT } from '../../core/edit-log.js';
import type { MovementCache } from '../derived/movement-cache.js';
import { QueryView } from '../derived/query-view.js';
import type { Tables } from '../kernel/tables.js';
import { DOWN, firstOf, LEFT, opposite, RIGHT, STEP_X, STEP_Y, UP } from '../map/directions.js';
import { JumpScanner } from './jump-scanner.js';
import {
  ENDS,
  HITS,
  IRREGULAR,
  LINKED,
  LONG_RUN,
  RECORD,
  rowAlong,
  STOPS,
  SURROUNDINGS,
  sideOf,
  TERRAIN_RECORD,
  WAYS,
  walkWordCount,
  wordOf,
} from './layout.js';
import { Pruning } from './pruning.js';

/** Where more than this share of the cells are irregular, pricing their ways on takes longer than it saves. */
const MOST_IRREGULAR_TO_PRUNE = 0.5;

const built = new WeakMap<MovementCache, JumpTable>();

export class JumpTable {
  private irregularCount = 0;
  private hasCosts = false;
  private version = NEVER_BUILT;
  private readonly tables: Tables;
  private readonly pruning: Pruning;
  private builtScanner: JumpScanner | undefined = undefined;
  private scannedArrays: unknown = undefined;

  /** It catches up only when asked for, so edits followed by short searches never pay for it. */
  static of(movement: MovementCache): JumpTable {
    let table = built.get(movement);
    if (!table) {
      table = new JumpTable(new QueryView(movement));
      built.set(movement, table);
    }
    table.sync();
    return table;
  }

  private constructor(private readonly view: QueryView) {
    this.tables = view.movement.tables;
    this.pruning = Pruning.of(view.movement);
  }

  get prunesTerrain(): boolean {
    return this.irregularCount <= this.view.shape.cellCount * MOST_IRREGULAR_TO_PRUNE;
  }

  /** A scanner of the arrays, wherever they are now. */
  get scanner(): JumpScanner {
    const { arrays } = this.tables;
    if (this.scannedArrays !== arrays) {
      const { records, walks, ways, terrain, hidden, extents } = arrays;
      const { stride, rowCount } = this.view.shape;
      const { diagonal, diagonalCost } = this.view.movement;
      this.builtScanner = new JumpScanner(
        stride,
        rowCount,
        diagonal === 'never',
        diagonalCost,
        records,
        walks,
        ways,
        terrain,
        hidden,
        extents,
      );
      this.scannedArrays = arrays;
    }
    return this.builtScanner as JumpScanner;
  }

  /** Catches up with the map's edits. The moves must have done so already. */
  private sync(): void {
    const { edits, costs, thinWalls, barred, open } = this.view.movement.terrain;
    if (this.version === edits.version) return;
    const { tables, pruning } = this;
    const { stride, rowCount } = this.view.shape;
    const isNew = tables.reserve({
      records: open.length * RECORD,
      walks: walkWordCount(stride, rowCount),
      ways: pruning.ways.length,
      terrain: costs || thinWalls || barred ? open.length * TERRAIN_RECORD : 0,
    });
    if (isNew || (costs && !this.hasCosts) || !edits.replay(this.version, (cell) => this.updateAround(cell)))
      this.rebuild();
    tables.searchesSinceEdit = 0;
    this.hasCosts = costs !== undefined;
    this.version = edits.version;
  }

  /** Works out the ways on from an irregular cell, and notes them for the scanner. */
  priceWays(cell: number, arrival: number): number {
    const ways = this.pruning.onAnyTerrain(this.view, cell, arrival);
    this.tables.arrays.terrain[cell * TERRAIN_RECORD + WAYS + arrival] = ways | (1 << opposite(arrival));
    return ways;
  }

  private rebuild(): void {
    const { stride, rowCount } = this.view.shape;
    this.tables.arrays.ways.set(this.pruning.ways);
    for (let y = 0; y < rowCount; y++) this.describeCells(0, y, stride);
    // Each run is one longer than the next cell's, so the far end comes first.
    for (let y = 0; y < rowCount; y++) for (const way of [LEFT, UP]) this.measureRuns(way, 0, y, RIGHT, stride);
    for (let y = rowCount - 1; y >= 0; y--) {
      for (const way of [RIGHT, DOWN]) this.measureRuns(way, stride - 1, y, LEFT, stride);
    }
  }

  private updateAround(edited: number): void {
    const { stride } = this.view.shape;
    const y = (edited / stride) | 0;
    const x = edited - y * stride;
    for (let line = -1; line <= 1; line++) this.describeCells(x - 1, y + line, 3);
    for (let line = -1; line <= 1; line++) {
      // Three cells of each line may have new moves, and the one behind them may have a new jump point ahead.
      this.measureRuns(RIGHT, x + 1, y + line, LEFT, 4);
      this.measureRuns(LEFT, x - 1, y + line, RIGHT, 4);
      this.measureRuns(DOWN, x + line, y + 1, UP, 4);
      this.measureRuns(UP, x + line, y - 1, DOWN, 4);
    }
  }

  /** For some cells of a row, writes what depends only on each cell and its neighbours. */
  private describeCells(left: number, y: number, count: number): void {
    const { view, pruning } = this;
    const { hasLinks } = view;
    const { terrain, moves } = view.movement;
    const { records, walks } = this.tables.arrays;
    const { open, costs, shape } = terrain;
    const terrainCosts = costs || terrain.thinWalls || terrain.barred ? this.tables.terrainCosts : undefined;
    for (let x = left, cell = y * shape.stride + x; x < left + count; x++, cell++) {
      const record = cell * RECORD;
      const isIrregular = terrainCosts !== undefined && open[cell] === 1 && this.isIrregular(cell);
      if (terrainCosts !== undefined && isIrregular !== ((records[record + HITS] & IRREGULAR) !== 0)) {
        records[record + HITS] ^= IRREGULAR;
        this.irregularCount += isIrregular ? 1 : -1;
      }
      // Nothing reads a wall's record.
      if (open[cell] === 0) continue;
      const legal = moves.legal[cell];
      const surroundings = isIrregular ? view.exits(cell) : pruning.surroundingsOf(terrain, cell, legal);
      const isLinked = hasLinks && view.linksAt(cell) !== 0;
      if (isLinked !== records[record + HITS] >= LINKED) records[record + HITS] ^= LINKED;
      const stops = isIrregular || isLinked ? 0xff : pruning.stops[surroundings];
      const ends = (~legal | stops) & 0xff;
      const newEnds = ends ^ records[record + ENDS];
      const newStops = stops ^ records[record + STOPS];
      for (let rest = (newEnds | newStops) & pruning.walked; rest !== 0; rest &= rest - 1) {
        const walk = firstOf(rest);
        const row = rowAlong(y, STEP_Y[walk], shape.rowCount);
        const bits = ((newEnds >> walk) & 1) | (((newStops >> walk) & 1) << 1);
        walks[wordOf(walk, x, row, STEP_X[walk], shape.stride)] ^= bits << (2 * row);
      }
      records[record + SURROUNDINGS] = surroundings;
      records[record + STOPS] = stops;
      records[record + ENDS] = ends;
      if (terrainCosts === undefined) continue;
      if (costs) terrainCosts[2 * cell] = costs[cell];
      if (isIrregular) terrainCosts[2 * cell + 1] = 0;
    }
  }

  private isIrregular(cell: number): boolean {
    const { open, costs, thinWalls, barred, shape } = this.view.movement.terrain;
    for (let middle = cell - shape.stride; middle <= cell + shape.stride; middle += shape.stride) {
      for (let near = middle - 1; near <= middle + 1; near++) {
        if (thinWalls?.[near] || barred?.[near] || (costs && open[near] && costs[near] !== costs[cell])) return true;
      }
    }
    return false;
  }

  /**
   * Works out the runs in a direction, each from the next cell's, going `along` a line from a cell. After the first
   * `doubtful` cells, it stops at one that is unchanged.
   */
  private measureRuns(direction: number, firstX: number, firstY: number, along: number, doubtful: number): void {
    const { walked } = this.pruning;
    if ((walked >> direction) & 1) return;
    const { records, walks } = this.tables.arrays;
    const { legal } = this.view.movement.moves;
    const { offsets, stride, rowCount } = this.view.shape;
    const bit = 1 << direction;
    const ahead = offsets[direction] * RECORD;
    const oneWalk = walkScanning(direction, 0, walked);
    const otherWalk = walkScanning(direction, 1, walked);
    const oneX = STEP_X[oneWalk];
    const oneY = STEP_Y[oneWalk];
    const otherX = STEP_X[otherWalk];
    const otherY = STEP_Y[otherWalk];
    const room = [stride - firstX, rowCount - firstY, firstX + 1, firstY + 1][along];
    const step = offsets[along];
    const alongX = STEP_X[along];
    const alongY = STEP_Y[along];
    for (let done = 0, cell = firstY * stride + firstX; done < room; done++, cell += step) {
      const record = cell * RECORD;
      let length = 0;
      let hit = 0;
      if (legal[cell] & bit) {
        hit = records[record + ahead + STOPS] & bit;
        length = hit ? 1 : Math.min(records[record + ahead + direction] + 1, LONG_RUN);
        hit |= records[record + ahead + HITS] & bit;
      }
      if ((records[record + HITS] & bit) !== hit) {
        const x = firstX + Math.imul(done, alongX);
        const y = firstY + Math.imul(done, alongY);
        records[record + HITS] ^= bit;
        const oneRow = rowAlong(y, oneY, rowCount);
        const otherRow = rowAlong(y, otherY, rowCount);
        walks[wordOf(oneWalk, x, oneRow, oneX, stride) + 1] ^= 1 << (2 * oneRow);
        walks[wordOf(otherWalk, x, otherRow, otherX, stride) + 1] ^= 2 << (2 * otherRow);
      } else if (done >= doubtful && records[record + direction] === length) return;
      records[record + direction] = length;
    }
  }
}

/** The walk that scans in this direction on this side. */
function walkScanning(direction: number, side: number, walked: number): number {
  let rest = walked;
  while (sideOf(firstOf(rest), side) !== direction) rest &= rest - 1;
  return firstOf(rest);
}
