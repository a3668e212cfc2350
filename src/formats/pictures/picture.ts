/** Pictures, one pixel a cell: dark is wall, or shade is cost. Two gaps in the border are the ends. */
import type { Point } from '../../core/types.js';
import { Grid } from '../../grid/index.js';
import { named } from '../options.js';
import type { Source } from '../source.js';
import type { Reading } from '../types.js';

const WHITE = 255;
const DARKEST_OPEN = 128;

/** An outline is a maze's outer wall, and not some shapes in a field, when it is this long and this solid. */
const SHORTEST_OUTER_WALL = 40;
const LEAST_WALLED_SHARE = 0.75;
/** Of all the dark pixels, the most that specks or a caption in a maze's margin may be. */
const MOST_SPECKS_SHARE = 0.1;

/** The dark pixels in each column and each row. */
type WallCounts = Record<'columns' | 'rows', Int32Array>;
/** Inclusive. */
type Box = Record<'left' | 'top' | 'right' | 'bottom', number>;

export type PixelVisitor = (x: number, y: number, red: number, green: number, blue: number, alpha: number) => void;

export interface Picture {
  readonly width: number;
  readonly height: number;
  /** Visits every pixel once, in no set order, with channels from 0 to 255. */
  walk(visit: PixelVisitor): void;
}

export function readPicture(source: Source, picture: Picture): Reading {
  const map = new Grid(picture.width, picture.height);
  const { asCosts } = source.options;
  const walls: WallCounts = { columns: new Int32Array(map.width), rows: new Int32Array(map.height) };
  picture.walk((x, y, red, green, blue, alpha) => {
    // The luma of Rec. 601, as the pixel looks on white paper.
    const shade = Math.round(WHITE - ((WHITE - (0.299 * red + 0.587 * green + 0.114 * blue)) * alpha) / WHITE);
    const cost = asCosts ? WHITE / shade : shade < DARKEST_OPEN ? Infinity : 1;
    if (cost !== 1) map.setCost(x, y, cost);
    if (cost < Infinity) return;
    walls.columns[x] += 1;
    walls.rows[y] += 1;
  });
  source.notes.push(
    asCosts
      ? 'Shades were read as costs: white is 1, mid grey 2, a quarter bright 4, and black a wall.'
      : `Dark pixels were read as walls. To read shades as costs, use ${named('asCosts', source.options)}.`,
  );
  const [start, ...goals] = endsOf(source, map, walls);
  return { map, start, goals, pixels: () => rgbaOf(picture) };
}

export function rgbaOf(picture: Picture): Uint8Array {
  const rgba = new Uint8ClampedArray(4 * picture.width * picture.height);
  picture.walk((x, y, red, green, blue, alpha) => {
    const index = 4 * (y * picture.width + x);
    rgba[index] = red;
    rgba[index + 1] = green;
    rgba[index + 2] = blue;
    rgba[index + 3] = alpha;
  });
  return new Uint8Array(rgba.buffer);
}

function endsOf(source: Source, map: Grid, walls: WallCounts): Point[] {
  const whole: Box = { left: 0, top: 0, right: map.width - 1, bottom: map.height - 1 };
  const sidesWithMargin = (box: Box): number =>
    Object.entries(whole).filter(([side, edge]) => box[side as keyof Box] !== edge).length;
  const drawn = boxOf(walls, 0);
  // An outer wall fills its row or column, which specks beside it never do.
  const solid = boxOf(walls, 0.5);
  const candidates = [
    ...(source.options.format !== 'png' && sidesWithMargin(solid) > 0 && holdsNearlyAll(map, solid, walls)
      ? [solid]
      : []),
    ...(sidesWithMargin(drawn) === 4 ? [drawn] : []),
  ];
  const outerWall = candidates.find((box) => {
    const { gaps, length, walled } = outlineOf(map, box);
    return gaps.length === 2 && length >= SHORTEST_OUTER_WALL && walled >= LEAST_WALLED_SHARE * length;
  });
  if (!outerWall && sidesWithMargin(drawn) === 4) return [];
  const { gaps } = outlineOf(map, outerWall ?? whole);
  if (outerWall) {
    closeMargin(map, outerWall);
    const margin =
      JSON.stringify(outerWall) === JSON.stringify(drawn)
        ? 'blank margin around the maze'
        : 'margin around the maze, with the specks in it,';
    source.notes.push(`The ${margin} was closed off, so that no route runs round the outside.`);
  }
  const sentence =
    gaps.length === 2
      ? 'The two gaps in the border are the ends: the start is the higher, or else the left one.'
      : `Two gaps in the border would be the ends, but it has ${gaps.length}.`;
  if (source.options.ownEnds !== 'both') source.notes.push(sentence);
  if (gaps.length !== 2) return [];
  return gaps.sort((a, b) => a.y - b.y || a.x - b.x);
}

/** From the first to the last row and column that have more than this share of the walls of the fullest one. */
function boxOf({ columns, rows }: WallCounts, share: number): Box {
  const [[left, right], [top, bottom]] = [columns, rows].map((counts) => {
    const least = share * counts.reduce((most, count) => Math.max(most, count));
    return [counts.findIndex((count) => count > least), counts.findLastIndex((count) => count > least)];
  });
  return { left, top, right, bottom };
}

function holdsNearlyAll(map: Grid, { left, top, right, bottom }: Box, { rows }: WallCounts): boolean {
  let inside = 0;
  for (let y = Math.max(top, 0); y <= bottom; y++)
    for (let x = left; x <= right; x++) if (map.costAt(x, y) === Infinity) inside += 1;
  return inside >= (1 - MOST_SPECKS_SHARE) * rows.reduce((total, count) => total + count);
}

/** Walks once round a box, and finds the middle of each stretch of open cells. */
function outlineOf(map: Grid, { left, top, right, bottom }: Box): { gaps: Point[]; length: number; walled: number } {
  const across = right - left;
  const down = bottom - top;
  const length = across > 0 && down > 0 ? 2 * (across + down) : 0;
  const pointAt = (distance: number): Point => {
    const step = distance % length;
    if (step < across + down) return { x: left + Math.min(step, across), y: top + Math.max(step - across, 0) };
    const back = step - across - down;
    return { x: right - Math.min(back, across), y: bottom - Math.max(back - across, 0) };
  };
  const isWall = ({ x, y }: Point): boolean => map.costAt(x, y) === Infinity;
  let lastWall = 0;
  while (lastWall < length && !isWall(pointAt(lastWall))) lastWall += 1;
  const gaps: Point[] = [];
  let walled = 0;
  for (let step = lastWall + 1, end = lastWall < length ? lastWall + length : 0; step <= end; step++) {
    if (!isWall(pointAt(step))) continue;
    if (step > lastWall + 1) gaps.push(pointAt((lastWall + step) >> 1));
    lastWall = step;
    walled += 1;
  }
  return { gaps, length, walled };
}

function closeMargin(map: Grid, { left, top, right, bottom }: Box): void {
  for (let y = 0; y < map.height; y++) {
    for (let x = 0; x < map.width; x++) if (x < left || x > right || y < top || y > bottom) map.setCost(x, y, Infinity);
  }
}
