/**
 * Keeps the tables that jumps read up to date. A jump point is a cell from which some shortest path must turn, or an
 * irregular one. So what is special in one corner of a map slows jumps only there.
 */
import { NEVER_BUILT } from '../../core/edit-log.js';
import type { QueryView } from '../derived/query-view.js';
import type { Tables } from '../kernel/tables.js';
import { firstOf, opposite } from '../map/directions.js';
import { JumpScanner } from './jump-scanner.js';
import * as layout from './layout.js';
import type { Pruning } from './pruning.js';

// V8 compiles a module's own constants into the code, but looks an import up each time.
const { END_BITS, ENDS, HITS, IRREGULAR, LONG_RUN, RECORD, SIDE_BITS, STOP_BITS, STOPS, SURROUNDINGS } = layout;
const { sideOf, TERRAIN_RECORD, WAYS, WalkLayout, WORDS } = layout;

/** Where more than this share of the cells are irregular, pricing their ways on takes longer than it saves. */
const MOST_IRREGULAR_TO_PRUNE = 0.5;

export class JumpTable {
  private irregularCount = 0;
  private version = NEVER_BUILT;
  private readonly tables: Tables;
  private readonly pruning: Pruning;
  private readonly walkLayout: layout.WalkLayout;
  private builtScanner: JumpScanner | undefined = undefined;
  private scannedArrays: unknown = undefined;

  /** The view avoids nothing. */
  constructor(private readonly view: QueryView) {
    const { stride, cellCount } = view.shape;
    this.tables = view.movement.tables;
    this.pruning = view.movement.pruning;
    this.walkLayout = new WalkLayout(stride, cellCount / stride);
  }

  get prunesTerrain(): boolean {
    const { shape, costRange } = this.view.movement;
    return !costRange.isUniform && this.irregularCount <= shape.cellCount * MOST_IRREGULAR_TO_PRUNE;
  }

  /** A scanner of the arrays, wherever they are now. */
  get scanner(): JumpScanner {
    const { arrays } = this.tables;
    if (this.scannedArrays !== arrays) {
      const { records, walks, ways, terrain, hidden, extents } = arrays;
      const { stride, rowCount } = this.walkLayout;
      const isFourWay = this.view.movement.diagonal === 'never';
      this.builtScanner = new JumpScanner(stride, rowCount, isFourWay, records, walks, ways, terrain, hidden, extents);
      this.scannedArrays = arrays;
    }
    return this.builtScanner as JumpScanner;
  }

  /** Catches up with the map's edits. The moves must have done so already. */
  sync(): void {
    const { edits, costs, open } = this.view.movement.terrain;
    if (this.version === edits.version) return;
    const { tables, pruning, walkLayout } = this;
    const isNew = tables.reserve({
      records: open.length * RECORD,
      walks: 4 * walkLayout.bandCount * walkLayout.lineCount * WORDS,
      ways: pruning.ways.length,
      terrain: costs ? open.length * TERRAIN_RECORD : 0,
    });
    if (isNew || !edits.replay(this.version, (cell) => this.updateAround(cell))) this.rebuild();
    this.version = edits.version;
  }

  /** Works out the ways on from an irregular cell, and notes them for the scanner. */
  priceWays(cell: number, arrival: number): number {
    const ways = this.pruning.onAnyTerrain(this.view, cell, arrival);
    this.tables.arrays.terrain[cell * TERRAIN_RECORD + WAYS + arrival] = ways | (1 << opposite(arrival));
    return ways;
  }

  private rebuild(): void {
    const { cellCount, offsets } = this.view.shape;
    this.tables.arrays.ways.set(this.pruning.ways);
    this.describeCells(0, cellCount - 1);
    for (let direction = 0; direction < 4; direction++) {
      // Each run is one longer than the next cell's, so the far end comes first.
      const isForwards = offsets[direction] > 0;
      this.measureRuns(direction, isForwards ? cellCount - 1 : 0, isForwards ? -1 : 1, cellCount);
    }
  }

  private updateAround(edited: number): void {
    const { stride, offsets } = this.view.shape;
    for (let middle = edited - stride; middle <= edited + stride; middle += stride) {
      this.describeCells(middle - 1, middle + 1);
    }
    for (let direction = 0; direction < 4; direction++) {
      const ahead = offsets[direction];
      const aside = offsets[(direction + 1) & 3];
      // Three cells of each line may have new moves, and the one behind them may have a new jump point ahead.
      for (let line = -1; line <= 1; line++) this.measureRuns(direction, edited + ahead + line * aside, -ahead, 4);
    }
  }

  /** Writes what depends only on each cell and its neighbours. */
  private describeCells(first: number, last: number): void {
    const { view, pruning } = this;
    const { terrain, moves } = view.movement;
    const { records } = this.tables.arrays;
    const { open, costs } = terrain;
    const isPlain = !costs && !terrain.thinWalls && !terrain.barred;
    const terrainCosts = costs && this.tables.terrainCosts;
    for (let cell = first; cell <= last; cell++) {
      const record = cell * RECORD;
      // Nothing reads a wall's record, but it must leave the count.
      if (open[cell] === 0 && records[record + HITS] < IRREGULAR) continue;
      const legal = moves.legal[cell];
      const isIrregular = !isPlain && open[cell] === 1 && this.isIrregular(cell);
      const surroundings = isIrregular ? view.exits(cell) : legal && pruning.surroundingsOf(terrain, cell, legal);
      const stops = isIrregular ? 0xff : pruning.stops[surroundings];
      const ends = (~legal | stops) & pruning.walked;
      this.flipWalkBits(cell, ends ^ records[record + ENDS], END_BITS);
      this.flipWalkBits(cell, (stops ^ records[record + STOPS]) & pruning.walked, STOP_BITS);
      records[record + SURROUNDINGS] = surroundings;
      records[record + STOPS] = stops;
      records[record + ENDS] = ends;
      if (isIrregular !== records[record + HITS] >= IRREGULAR) {
        records[record + HITS] ^= IRREGULAR;
        this.irregularCount += isIrregular ? 1 : -1;
      }
      if (!terrainCosts) continue;
      terrainCosts[2 * cell] = costs[cell];
      terrainCosts[2 * cell + 1] = 0;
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

  /** Works out runs, each from the next cell's. After the first `doubtful` cells, it stops at one that is unchanged. */
  private measureRuns(direction: number, first: number, step: number, doubtful: number): void {
    const { walked } = this.pruning;
    const bit = 1 << direction;
    if (walked & bit) return;
    const { records } = this.tables.arrays;
    const { legal } = this.view.movement.moves;
    const ahead = this.view.shape.offsets[direction] * RECORD;
    const [oneSideOf, otherSideOf] = [0, 1].map((side) => walksScanning(direction, side, walked));
    for (let cell = first, done = 0; cell >= 0 && cell < legal.length; cell += step, done++) {
      const record = cell * RECORD;
      let length = 0;
      let hit = 0;
      if (legal[cell] & bit) {
        hit = records[record + ahead + STOPS] & bit;
        length = hit ? 1 : Math.min(records[record + ahead + direction] + 1, LONG_RUN);
        hit |= records[record + ahead + HITS] & bit;
      }
      if ((records[record + HITS] & bit) !== hit) {
        records[record + HITS] ^= bit;
        this.flipWalkBits(cell, oneSideOf, SIDE_BITS);
        this.flipWalkBits(cell, otherSideOf, SIDE_BITS + 1);
      } else if (done >= doubtful && records[record + direction] === length) return;
      records[record + direction] = length;
    }
  }

  private flipWalkBits(cell: number, walks: number, word: number): void {
    const { walkLayout } = this;
    for (let rest = walks; rest !== 0; rest &= rest - 1) {
      const y = (cell / walkLayout.stride) | 0;
      const row = walkLayout.rowAlong(firstOf(rest), y);
      this.tables.arrays.walks[walkLayout.wordOf(firstOf(rest), cell - y * walkLayout.stride, row) + word] ^= 1 << row;
    }
  }
}

/** The walks that scan in this direction on this side. */
function walksScanning(direction: number, side: number, walked: number): number {
  let walks = 0;
  for (let walk = 0; walk < 8; walk++) if (sideOf(walk, side) === direction) walks |= 1 << walk;
  return walks & walked;
}
