/** The grid maps of the Moving AI benchmarks. */
import { describe, WayfastError } from '../../core/errors.js';
import { Grid } from '../../grid/index.js';
import type { Line } from '../../grid/map/text.js';
import { named } from '../options.js';
import type { Position, Source } from '../source.js';
import type { Reading } from '../types.js';
import { counted } from '../wording.js';
import { repeated } from '../writing.js';

const HEADER_LINE = /^(type|height|width)\s+(\S+)$/i;
const OPEN = '.GSgs';
const WATER = 'Ww';
const WALLS = '@OTWotw';

type Header = Map<string, Position & { readonly value: string }>;

export function looksLikeMovingAi({ firstLines }: Source): boolean {
  return firstLines.filter((line) => HEADER_LINE.test(line)).length > 1 || /^type\s+octile$/i.test(firstLines[0]);
}

export function readMovingAi(source: Source): Reading {
  const header: Header = new Map();
  let open = openTerrainOf(source);
  let hasWater = false;
  let map: Grid | undefined;
  let y = 0;
  for (const { text, line } of source.filledLines()) {
    if (!map) {
      const field = HEADER_LINE.exec(text);
      if (field) header.set(field[1].toLowerCase(), { value: field[2], line });
      if (field || header.size === 0) continue;
      map = gridFor(source, header);
      const hasKeyword = text.toLowerCase() === 'map';
      if (open === OPEN && startsInWater(source, map, hasKeyword ? line + 1 : line)) {
        source.notes.push('The start is in water, so only water is open.');
        open = WATER;
      }
      if (hasKeyword) continue;
    }
    if (y === map.height) {
      const problem = `this row is past the height of ${map.height} that the header gives.`;
      throw source.error(`${problem} Remove it or correct the header.`, { line });
    }
    drawRow(source, map, y++, { text, line }, open);
    hasWater ||= /w/i.test(text);
  }
  map ??= gridFor(source, header);
  if (y < map.height) {
    const problem = `the header says ${counted(map.height, 'row')} but the file has ${y}.`;
    throw source.error(`${problem} Add the rest or correct the header.`, header.get('height'));
  }
  if (hasWater && open === OPEN) {
    source.notes.push(
      `Water was read as a wall. To move in it instead of on land, give W to ${named('open', source.options)}.`,
    );
  }
  return { map, diagonal: 'no-obstacles' };
}

/** What starts in water may cross it, but nothing enters it from land. So a map is read for one or the other. */
function openTerrainOf(source: Source): string {
  const { open: value = [] } = source.options;
  const terrains = value.map(String);
  if (terrains.length === 0) return OPEN;
  if (terrains.every((terrain) => terrain.length === 1 && (OPEN + WALLS).includes(terrain))) {
    return terrains.join('').toUpperCase() + terrains.join('').toLowerCase();
  }
  const choices = [...'.GS@OTW'];
  const message = `in a Moving AI map, ${named('open')} takes the terrains ${choices.join(' ')}.`;
  throw source.error(message, { option: 'open', value, choices }, 'unsupported-option');
}

function startsInWater(source: Source, { height }: Grid, firstLine: number): boolean {
  const start = source.options.startIn?.(height);
  if (!start) return false;
  let y = 0;
  for (const { text, line } of source.filledLines()) {
    if (line >= firstLine && y++ === start.y) return text[start.x]?.toUpperCase() === 'W';
  }
  return false;
}

function gridFor(source: Source, header: Header): Grid {
  const type = header.get('type');
  if (type && type.value.toLowerCase() !== 'octile') {
    throw source.error(`the map's type is ${describe(type.value)}, but only octile maps are read.`, type);
  }
  const [width, height] = ['width', 'height'].map((side) => {
    const field = header.get(side);
    if (!field) throw source.error(`the header gives no ${side}. Add a line such as "${side} 64" above the rows.`);
    if (/^\d+$/.test(field.value)) return Number(field.value);
    throw source.error(`the ${side} is ${describe(field.value)}. It must be a whole number, 1 or more.`, field);
  });
  return source.at({ line: header.get('width')?.line }, () => new Grid(width, height));
}

function drawRow(source: Source, map: Grid, y: number, { text: row, line }: Line, open: string): void {
  if (row.length !== map.width) {
    const problem = `this row has ${counted(row.length, 'cell')} but the header says ${map.width}.`;
    throw source.error(`${problem} Correct the row or the header.`, { line });
  }
  for (let x = 0; x < row.length; x++) {
    if (open.includes(row[x])) continue;
    if (!WALLS.includes(row[x]) && !OPEN.includes(row[x])) {
      const problem = `${describe(row[x])} is not a Moving AI cell.`;
      const fix = 'Use . G or S for open ground, and @ O T or W for a wall.';
      throw source.error(`${problem} ${fix}`, { line, column: x + 1, value: row[x] });
    }
    map.setCost(x, y, Infinity);
  }
}

export function* writeMovingAi(grid: Grid): Generator<string> {
  const characterAt = (x: number, y: number): string => {
    const cost = grid.costAt(x, y);
    if (cost === 1 || cost === Infinity) return cost === 1 ? '.' : '@';
    const problem = `(${x}, ${y}) costs ${cost}, but a Moving AI map holds only walls and cells that cost 1.`;
    throw new WayfastError('invalid-cost', `${problem} Write a text map instead.`, { details: { value: cost } });
  };
  yield* ['type octile', `height ${grid.height}`, `width ${grid.width}`, 'map'];
  for (let y = 0; y < grid.height; y++) yield repeated(grid.width, (x) => characterAt(x, y));
}
