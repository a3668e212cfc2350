/** Matrices from spreadsheets and programs: CSV, TSV and JSON. */
import { describe, type WayfastError } from '../../core/errors.js';
import { Grid } from '../../grid/index.js';
import { mayBeAdjacency } from '../clues/squares.js';
import { Legend, namesValues, valueOptions } from '../legend.js';
import { Marks } from '../marks.js';
import { numberReader } from '../numbers.js';
import { named } from '../options.js';
import type { Position, Source } from '../source.js';
import { type Table, tableOf } from '../table.js';
import type { Reading, ReadMapOptions } from '../types.js';
import { meaningsInWords } from '../wording.js';
import { type Frame, frameOf, OPEN_SIGN, WALL_SIGN } from './matrix-frame.js';

/** What the numbers mean that the user did not name. */
type Meaning = 'open-or-wall' | 'costs' | 'open';

const NOTES: Record<Meaning, (options: ReadMapOptions) => string> = {
  'open-or-wall': (options) =>
    `0 was read as open and 1 as a wall. For another meaning, name the values with ${valueOptions(options)}.`,
  costs: (options) =>
    `The numbers were read as costs. For another meaning, name the values with ${valueOptions(options)}.`,
  open: (options) =>
    `Every other value was read as open, at a cost of 1. To read numbers as costs, add ${named('asCosts', options)}.`,
};

/** What the user calls an empty cell. */
const BLANK = 'blank';
const ADJACENCY_HINT = 'For an adjacency matrix, use --format adjacency.';

export function readMatrix(source: Source): Reading {
  return new MatrixReader(source, tableOf(source)).read();
}

class MatrixReader {
  private readonly legend: Legend;
  private readonly frame: Frame;
  private readonly parseNumber: (cell: string, position: Position) => number;
  /** In a sheet that leaves open cells empty, a row of separators is a row of the map. */
  private blanksAreCells: boolean;
  /** Whether any cell was read by what the numbers were taken to mean. */
  private usedMeaning = false;
  /** The cells other than `#` and `.` that were read as those. */
  private readonly signs = new Map<string, string>();

  constructor(
    private readonly source: Source,
    private readonly table: Table,
  ) {
    this.legend = new Legend(source);
    this.parseNumber = numberReader(source, table);
    this.frame = frameOf(source, table, (cell) => this.legend.mentions(Number.NaN, cell));
    this.blanksAreCells = this.frame.hasBlanks && this.legend.mentions(Number.NaN, BLANK);
  }

  read(): Reading {
    const { source, frame, legend } = this;
    const meaning = this.meaning();
    if (this.blanksAreCells && frame.hasMargin) {
      const problem = 'empty cells are part of this map, so an empty row or column at its edge may be so too.';
      throw source.ambiguity(`${problem} Delete it, or put . in one of its cells to keep it.`);
    }
    const grid = new Grid(frame.width, frame.filledRows + (this.blanksAreCells ? frame.emptyRows : 0));
    const marks = new Marks(source);
    this.walkCells((cell, x, y, position) => {
      const isEnd = !legend.mentions(Number.NaN, cell) && marks.take(cell, x, y, position);
      if (!isEnd) grid.setCost(x, y, this.costOf(cell, meaning, position));
    });
    legend.addNotes();
    const signs = meaningsInWords([...this.signs]);
    if (signs) source.notes.push(`Read ${signs}.`);
    if (this.usedMeaning) source.notes.push(NOTES[meaning](source.options));
    const { options } = source;
    const isGuess = options.format === undefined && !options.asCosts && !namesValues(options);
    // The page has no field for the format of a file that opens.
    if (isGuess && !options.labels && mayBeAdjacency(source)) source.notes.push(ADJACENCY_HINT);
    return { map: grid, ...marks.ends };
  }

  private walkCells(visit: (cell: string, x: number, y: number, position: Position) => void): void {
    const { firstLine, left, width } = this.frame;
    const { legend } = this.source.says;
    let y = 0;
    this.table.walk(({ cells, line }) => {
      if (line < firstLine) return;
      if (cells.findLastIndex(Boolean) < left && !(this.blanksAreCells && cells.length > 1)) return;
      for (let x = 0; x < width; x++) {
        const cell = cells[left + x] ?? '';
        visit(legend?.get(cell) ?? cell, x, y, { line, column: left + x + 1 });
      }
      y += 1;
    });
  }

  private numberOf(cell: string, position: Position): number {
    const number = this.parseNumber(cell, position);
    if (!Number.isNaN(number) || !/^(true|false)$/i.test(cell)) return number;
    return Number(cell.toLowerCase() === 'true');
  }

  /** Looks at the values that the user did not name, and refuses to guess where they allow two readings. */
  private meaning(): Meaning {
    const { source, legend } = this;
    if (source.options.asCosts) return 'costs';
    if (legend.decidesWalls) return 'open';
    let hasZero = false;
    let hasOne = false;
    let hasWallSign = false;
    let other: [cell: string, position: Position] | undefined;
    let negative: typeof other;
    this.walkCells((cell, _x, _y, position) => {
      const number = this.numberOf(cell, position);
      if (legend.mentions(number, cell || BLANK)) return;
      if (number === 0) hasZero = true;
      else if (number === 1) hasOne = true;
      else if (number < 0) negative ??= [cell, position];
      else if (number < Infinity) other ??= [cell, position];
      else if (number === Infinity || WALL_SIGN.test(cell)) hasWallSign = true;
    });
    const blanksAreZeros = this.frame.hasBlanks && !this.blanksAreCells && !hasZero && !other;
    const doubtful = negative ?? (hasZero ? other : undefined);
    if (doubtful) throw this.unknownValue(...doubtful);
    if (blanksAreZeros) {
      this.blanksAreCells = true;
      const rows = this.frame.emptyRows > 0 ? ', and so were rows of nothing but separators' : '';
      source.notes.push(`Empty cells were read as open${rows}.`);
    }
    return other || (hasOne && hasWallSign && !hasZero && !blanksAreZeros) ? 'costs' : 'open-or-wall';
  }

  private costOf(cell: string, meaning: Meaning, position: Position): number {
    const number = this.numberOf(cell, position);
    const chosen = this.legend.costOf(number, cell || BLANK);
    if (cell === '' && !this.blanksAreCells) {
      const fix = `Fill it in, or say what empty cells are by naming ${BLANK} in ${named('walls')} or ${named('open')}.`;
      throw this.source.ambiguity(`this cell is empty. ${fix}`, { ...position, option: 'walls', value: BLANK });
    }
    if (chosen !== undefined && chosen > 0) return chosen;
    if (Number.isNaN(number)) {
      if (chosen !== undefined || cell === '') return 1;
      const usual = OPEN_SIGN.test(cell) ? '.' : WALL_SIGN.test(cell) ? '#' : undefined;
      if (usual && usual !== cell) this.signs.set(cell, usual);
      if (usual) return usual === '#' ? Infinity : 1;
      if (meaning !== 'open') throw this.unknownValue(cell, position);
    }
    if (number === Infinity) return number;
    this.usedMeaning ||= meaning === 'costs' || chosen === undefined;
    if (meaning !== 'costs') return meaning === 'open-or-wall' && number === 1 ? Infinity : 1;
    if (number > 0) return number;
    const problem = `a cost cannot be ${describe(cell)}: it must be above 0.`;
    const fix = `If it stands for a wall, name it in ${named('walls')}.`;
    throw this.source.error(`${problem} ${fix}`, { ...position, option: 'walls', value: cell }, 'invalid-cost');
  }

  private unknownValue(cell: string, position: Position): WayfastError {
    const problem = `${describe(cell)} has no clear meaning: a matrix holds either 0 (open) and 1 (wall), or costs above 0.`;
    const fix = `Name the values with ${valueOptions()}, or read the other numbers as costs with ${named('asCosts')}.`;
    const isSquare = this.frame.width === this.frame.filledRows;
    const graph = isSquare ? ` ${ADJACENCY_HINT}` : '';
    return this.source.ambiguity(`${problem} ${fix}${graph}`, { ...position, option: 'walls', value: cell });
  }
}
