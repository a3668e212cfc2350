/** Pictures, one pixel a cell: dark is wall, or shade is cost. Two gaps in the border are the ends. */
import type { Point } from '../../core/types.js';
import { Grid } from '../../grid/index.js';
import type { Source } from '../source.js';
import type { Reading } from '../types.js';
import { type Box, type Ink, isMaze, marginsOf, outlineOf, outlinesOf } from './outline.js';
import { costsOfShades, WHITE } from './shades.js';

export type PixelVisitor = (x: number, y: number, red: number, green: number, blue: number, alpha: number) => void;

export interface Picture {
  readonly width: number;
  readonly height: number;
  /** Visits every pixel once, in no set order, with channels from 0 to 255. */
  walk(visit: PixelVisitor): void;
}

export function readPicture(source: Source, picture: Picture): Reading {
  const { width, height } = picture;
  const map = new Grid(width, height);
  const shades = new Uint8Array(width * height);
  const counts = new Float64Array(WHITE + 1);
  picture.walk((x, y, red, green, blue, alpha) => {
    // The luma of Rec. 601, as the pixel looks on white paper.
    const shade = Math.round(WHITE - ((WHITE - (0.299 * red + 0.587 * green + 0.114 * blue)) * alpha) / WHITE);
    shades[y * width + x] = shade;
    counts[shade] += 1;
  });
  const costs = costsOfShades(source, counts, (darkestOpen) => {
    const { drawn, outerWall } = outlinesOf(
      { width, height, walls: shades.map((shade) => Number(shade < darkestOpen)) },
      true,
    );
    return isMaze(outerWall ?? drawn);
  });
  // Each shade is needed once, so the walls take its place.
  const walls = shades;
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      const cost = costs[shades[at]];
      if (cost !== 1) map.setCost(x, y, cost);
      walls[at] = Number(cost === Infinity);
    }
  }
  const [start, ...goals] = endsOf(source, map, { width, height, walls });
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

function endsOf(source: Source, map: Grid, ink: Ink): Point[] {
  const { options, notes } = source;
  const { drawn, outerWall } = outlinesOf(ink, options.format !== 'png');
  if (outerWall) {
    closeMargin(map, outerWall.box);
    const isBlank = JSON.stringify(outerWall.box) === JSON.stringify(drawn.box);
    const margin = isBlank ? 'blank margin around the maze' : 'margin around the maze, with the marks in it,';
    notes.push(`The ${margin} was closed off, so that no route runs round the outside.`);
  } else if (marginsOf(ink, drawn.box) === 4) {
    if (drawn.isWall && drawn.gaps.length > 2)
      notes.push(
        `The outer wall has ${drawn.gaps.length} gaps and the margin is open, so a route may run round the outside.`,
      );
    return [];
  }
  const { gaps } = outerWall ?? outlineOf(ink, { left: 0, top: 0, right: map.width - 1, bottom: map.height - 1 });
  const sentence =
    gaps.length === 2
      ? 'The two gaps in the border are the ends: the start is the higher, or else the left one.'
      : `Two gaps in the border would be the ends, but it has ${gaps.length}.`;
  if (options.ownEnds !== 'both') notes.push(sentence);
  return gaps.length === 2 ? gaps.sort((a, b) => a.y - b.y || a.x - b.x) : [];
}

function closeMargin(map: Grid, { left, top, right, bottom }: Box): void {
  for (let y = 0; y < map.height; y++) {
    for (let x = 0; x < map.width; x++) if (x < left || x > right || y < top || y > bottom) map.setCost(x, y, Infinity);
  }
}
