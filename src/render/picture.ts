/** What every picture shares: its two formats, and the look of a route and its ends. */
import type { Point } from '../index.js';
import type { Canvas, Sheet } from './canvas.js';
import { COLOURS, type Colour } from './colours.js';
import { RasterCanvas } from './raster.js';
import { SvgCanvas } from './svg.js';

export type PictureFormat = 'png' | 'svg';

/** The bytes of a file. */
export function drawPicture(format: PictureFormat, sheet: Sheet, draw: (canvas: Canvas) => void): Uint8Array {
  const canvas = format === 'png' ? new RasterCanvas(sheet) : new SvgCanvas(sheet);
  draw(canvas);
  return canvas instanceof RasterCanvas ? canvas.toPng() : canvas.toSvg();
}

export function drawRoute(
  canvas: Canvas,
  points: readonly Point[],
  width: number,
  colour: Colour = COLOURS.path,
): void {
  canvas.line(points, colour, width);
}

/** The start is a disc and a goal is a target, so that their shapes differ as well as their colours. */
export function drawEnds(canvas: Canvas, start: Point | undefined, goals: readonly Point[], radius: number): void {
  for (const goal of goals) {
    canvas.circle(goal, radius, COLOURS.paper);
    canvas.circle(goal, radius * 0.82, COLOURS.goal);
    canvas.circle(goal, radius * 0.34, COLOURS.paper);
  }
  if (start) {
    canvas.circle(start, radius, COLOURS.paper);
    canvas.circle(start, radius * 0.82, COLOURS.start);
  }
}
