/** The marks that every view draws alike. Points are on the screen. */
import type { Point } from 'wayfast';
import { type Colour, cssColour } from '../../../src/render/index.js';
import type { Palette } from './palette.js';
import type { Context } from './stage.js';

export function font(size: number, weight: number): string {
  return `${weight} ${size}px "Inter Variable", system-ui, sans-serif`;
}

export function trace(context: Context, points: readonly Point[]): void {
  if (points.length > 0) context.moveTo(points[0].x, points[0].y);
  for (let index = 1; index < points.length; index++) context.lineTo(points[index].x, points[index].y);
}

export function stroke(context: Context, colour: Colour, width: number): void {
  context.strokeStyle = cssColour(colour);
  context.lineWidth = width;
  context.stroke();
}

export function fill(context: Context, colour: Colour): void {
  context.fillStyle = cssColour(colour);
  context.fill();
}

export function drawRoute(context: Context, palette: Palette, points: readonly Point[], width: number): void {
  context.beginPath();
  trace(context, withoutCrowding(points));
  stroke(context, palette.halo, width * 1.75);
  stroke(context, palette.path, width);
}

/** Drops points within a pixel or two of the one before, which a long path seen from afar is mostly made of. */
function withoutCrowding(points: readonly Point[]): Point[] {
  let kept: Point | undefined;
  return points.filter((point, index) => {
    if (kept && index < points.length - 1 && Math.abs(point.x - kept.x) + Math.abs(point.y - kept.y) < 2) return false;
    kept = point;
    return true;
  });
}

/** A disc for the start and a square for a goal, so that neither is known by its colour alone. */
export function drawEnd(
  context: Context,
  palette: Palette,
  end: 'start' | 'goal',
  { x, y }: Point,
  radius: number,
): void {
  context.beginPath();
  context.roundRect(x - radius, y - radius, 2 * radius, 2 * radius, end === 'start' ? radius : radius * 0.4);
  stroke(context, palette.halo, 4);
  fill(context, palette[end]);
  context.font = font(radius * 1.15, 700);
  context.fillStyle = cssColour(palette.halo);
  context.fillText(end === 'start' ? 'S' : 'G', x, y + radius * 0.06);
}

export function drawRing(context: Context, palette: Palette, { x, y }: Point, radius: number): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  stroke(context, palette.halo, 5.5);
  stroke(context, palette.path, 3);
}

/** Adds an arrow, centred on one point and aimed at another, to the current path. */
export function traceArrow(context: Context, centre: Point, towards: Point, length: number): void {
  const angle = Math.atan2(towards.y - centre.y, towards.x - centre.x);
  const along = (from: Point, turn: number, reach: number): Point => ({
    x: from.x + Math.cos(angle + turn) * reach,
    y: from.y + Math.sin(angle + turn) * reach,
  });
  const tip = along(centre, 0, length / 2);
  trace(context, [along(centre, 0, -length / 2), tip]);
  trace(context, [along(tip, 0.65, -length * 0.42), tip, along(tip, -0.65, -length * 0.42)]);
}
