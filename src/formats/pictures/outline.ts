/** Finds the outer wall of a maze in a picture, and the gaps in it. */
import type { Point } from '../../core/types.js';

/** An outline is a maze's outer wall, and not some shapes in a field, when it is this long and this solid. */
const SHORTEST_OUTER_WALL = 40;
const LEAST_WALLED_SHARE = 0.75;
/** The most that specks, arrows and captions in a maze's margin may be, as a share of the maze's own walls. */
const MOST_MARKS_SHARE = 0.11;
/** The same, where the walls inside the outline are at least as long as it is, which a building's seldom are. */
const MOST_MARKS_SHARE_OF_DENSE = 1;
/** Two gaps cut an outer wall in two, and a frame, a scan line or an arrow may be larger than either part. */
const MOST_PIECES = 6;
const MOST_PIXELS_FOR_PIECES = 2 ** 24;

/** 1 for each pixel that is a wall, row by row. */
export interface Ink {
  readonly width: number;
  readonly height: number;
  readonly walls: Uint8Array;
}

/** Inclusive. */
export type Box = Record<'left' | 'top' | 'right' | 'bottom', number>;
/** The walls in each column and each row. */
type Counts = Record<'columns' | 'rows', Int32Array>;

export interface Outline {
  readonly box: Box;
  readonly gaps: Point[];
  readonly walledShare: number;
  readonly isWall: boolean;
}

/** `outerWall` is undefined if the picture has no maze with two gaps inside a margin. */
export function outlinesOf(ink: Ink, skipsMarks: boolean): { drawn: Outline; outerWall: Outline | undefined } {
  const counts = countsOf(ink);
  const drawn = outlineOf(ink, boxOf(counts, 0));
  // An outer wall fills its row or column, which marks beside it never do.
  const solid = outlineOf(ink, boxOf(counts, 0.5));
  const isClean = isMaze(drawn) && spanOf(solid.box) === spanOf(drawn.box);
  const searches = skipsMarks && !isClean && ink.walls.length <= MOST_PIXELS_FOR_PIECES;
  const marked = [
    ...(skipsMarks ? [solid] : []),
    ...(searches ? boxesOfPieces(ink) : []).map((box) => outlineOf(ink, box)),
  ]
    .filter((outline) => marginsOf(ink, outline.box) > 0 && isMaze(outline))
    .sort((a, b) => b.walledShare - a.walledShare)
    .find(({ box }) => holdsNearlyAll(ink, box, counts));
  return { drawn, outerWall: marked ?? (isMaze(drawn) && marginsOf(ink, drawn.box) === 4 ? drawn : undefined) };
}

export function isMaze({ gaps, isWall }: Outline): boolean {
  return isWall && gaps.length === 2;
}

/** How many of a box's sides lie off the picture's edge. */
export function marginsOf({ width, height }: Ink, { left, top, right, bottom }: Box): number {
  return [left !== 0, top !== 0, right !== width - 1, bottom !== height - 1].filter(Boolean).length;
}

function countsOf({ width, height, walls }: Ink): Counts {
  const [columns, rows] = [new Int32Array(width), new Int32Array(height)];
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      columns[x] += walls[at];
      rows[y] += walls[at];
    }
  }
  return { columns, rows };
}

/** From the first to the last row and column that have more than this share of the walls of the fullest one. */
function boxOf({ columns, rows }: Counts, share: number): Box {
  const [[left, right], [top, bottom]] = [columns, rows].map((counts) => {
    const least = share * counts.reduce((most, count) => Math.max(most, count));
    return [counts.findIndex((count) => count > least), counts.findLastIndex((count) => count > least)];
  });
  return { left, top, right, bottom };
}

/** The boxes round each one and each two of the largest connected pieces of wall. */
function boxesOfPieces({ width, height, walls }: Ink): Box[] {
  const unseen = walls.slice();
  let largest: Box[] = [];
  for (let first = unseen.indexOf(1); first >= 0; first = unseen.indexOf(1, first)) {
    const piece = { left: width, top: height, right: 0, bottom: 0 };
    const waiting = [first];
    unseen[first] = 0;
    for (let at = waiting.pop(); at !== undefined; at = waiting.pop()) {
      const x = at % width;
      const y = (at - x) / width;
      piece.left = Math.min(piece.left, x);
      piece.right = Math.max(piece.right, x);
      piece.top = Math.min(piece.top, y);
      piece.bottom = Math.max(piece.bottom, y);
      for (let row = Math.max(y - 1, 0); row <= Math.min(y + 1, height - 1); row++) {
        for (let next = row * width + Math.max(x - 1, 0); next <= row * width + Math.min(x + 1, width - 1); next++) {
          if (unseen[next]) waiting.push(next);
          unseen[next] = 0;
        }
      }
    }
    if (spanOf(piece) > (largest[MOST_PIECES - 1] ? spanOf(largest[MOST_PIECES - 1]) : 0))
      largest = [...largest, piece].sort((a, b) => spanOf(b) - spanOf(a)).slice(0, MOST_PIECES);
  }
  const around = (a: Box, b: Box): Box => ({
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  });
  return largest.flatMap((a, at) => largest.slice(at).map((b) => around(a, b)));
}

function spanOf({ left, top, right, bottom }: Box): number {
  return right - left + bottom - top;
}

/** Outside the box, lines that are as long as its sides do not count: they are a frame, or a scanner's. */
function holdsNearlyAll(
  { width, height, walls }: Ink,
  { left, top, right, bottom }: Box,
  { columns, rows }: Counts,
): boolean {
  let [inside, outside, runs] = [0, 0, 0];
  for (let y = 0, at = 0; y < height; y++) {
    const isBeside = y >= top && y <= bottom;
    for (let x = 0; x < width; x++, at++) {
      if (!walls[at]) continue;
      const isInLine = x >= left && x <= right;
      if (isBeside && isInLine) {
        inside += 1;
        runs += Number(x === left || !walls[at - 1]) + Number(y === top || !walls[at - width]);
      } else if (!(!isBeside && rows[y] >= right - left) && !(!isInLine && columns[x] >= bottom - top)) outside += 1;
    }
  }
  // Each pixel of a wall's length begins one run across it.
  const isDense = runs >= 3 * (right - left + bottom - top);
  return outside <= inside * (isDense ? MOST_MARKS_SHARE_OF_DENSE : MOST_MARKS_SHARE);
}

/** Walks once round a box, and finds the middle of each stretch of open cells. */
export function outlineOf({ width, walls }: Ink, box: Box): Outline {
  const { left, top, right, bottom } = box;
  const across = right - left;
  const down = bottom - top;
  const length = across > 0 && down > 0 ? 2 * (across + down) : 0;
  const pointAt = (distance: number): Point => {
    const step = distance % length;
    if (step < across + down) return { x: left + Math.min(step, across), y: top + Math.max(step - across, 0) };
    const back = step - across - down;
    return { x: right - Math.min(back, across), y: bottom - Math.max(back - across, 0) };
  };
  const isWall = ({ x, y }: Point): boolean => walls[y * width + x] === 1;
  let lastWall = 0;
  while (lastWall < length && !isWall(pointAt(lastWall))) lastWall += 1;
  const stretches: Stretch[] = [];
  let walled = 0;
  for (let step = lastWall + 1, end = lastWall < length ? lastWall + length : 0; step <= end; step++) {
    if (!isWall(pointAt(step))) continue;
    if (step > lastWall + 1) stretches.push([lastWall, step]);
    lastWall = step;
    walled += 1;
  }
  const gaps = (stretches.length > 2 && stretches.length <= 4 ? withoutHalves(stretches) : stretches).map(
    ([before, after]) => pointAt((before + after) >> 1),
  );
  return {
    box,
    gaps,
    walledShare: walled / length,
    isWall: length >= SHORTEST_OUTER_WALL && walled >= LEAST_WALLED_SHARE * length,
  };
}

/** The distances of the walls on either side of some open cells. */
type Stretch = readonly [before: number, after: number];

/** An arrow that stands in a gap cuts it in two, with a wall between them that is narrower than either. */
function withoutHalves(stretches: readonly Stretch[]): Stretch[] {
  const widthOf = ([before, after]: Stretch): number => after - before - 1;
  return stretches.filter((stretch, at) => {
    const last = stretches[at - 1];
    return !last || stretch[0] - last[1] + 1 >= Math.min(widthOf(stretch), widthOf(last));
  });
}
