/** How portals look. No line joins their ends, because it would read as a route. The ends share a number instead. */
import type { Point, Portal } from '../index.js';
import type { Canvas } from './canvas.js';
import { COLOURS } from './colours.js';
import { drawNumber } from './numerals.js';

export interface PortalEnd extends Point {
  /** From 1. Cells that portals join, directly or in a chain, have the same. */
  readonly number: number;
  /** False where portals only arrive. */
  readonly isEntrance: boolean;
}

/** In pixels: the radius of the smallest mark that has room for its number. */
export const SMALLEST_NUMBERED = 13;
/** More marks than this would hide a map of small cells, unless they shrink with it. */
const MOST_ENLARGED = 100;
const SMALLEST_RADIUS = 3;

export function portalEnds(portals: readonly Portal[]): PortalEnd[] {
  interface End extends Point {
    number: number;
    isEntrance: boolean;
    readonly joined: End[];
  }
  const ends = new Map<string, End>();
  const endAt = ({ x, y }: Point): End => {
    const end = ends.get(`${x},${y}`) ?? { x, y, number: 0, isEntrance: false, joined: [] };
    ends.set(`${x},${y}`, end);
    return end;
  };
  for (const { from, to } of portals) {
    const [entrance, exit] = [endAt(from), endAt(to)];
    entrance.isEntrance = true;
    entrance.joined.push(exit);
    exit.joined.push(entrance);
  }
  let count = 0;
  for (const first of ends.values()) {
    if (first.number > 0) continue;
    count += 1;
    const group = new Set([first]);
    for (const end of group) {
      end.number = count;
      for (const other of end.joined) group.add(other);
    }
  }
  return Array.from(ends.values(), ({ x, y, number, isEntrance }) => ({ x, y, number, isEntrance }));
}

/** In pixels, given the pixels of a cell. A mark's tips show from under a start or a goal. */
export function portalRadius(scale: number, endCount: number): number {
  return Math.max(scale * 0.55, endCount <= MOST_ENLARGED ? SMALLEST_NUMBERED : SMALLEST_RADIUS);
}

export function diamond({ x, y }: Point, radius: number): Point[] {
  return [
    { x, y: y - radius },
    { x: x + radius, y },
    { x, y: y + radius },
    { x: x - radius, y },
  ];
}

/** An entrance is solid, and a mere exit is hollow. */
export function drawPortalEnd(canvas: Canvas, { number, isEntrance }: PortalEnd, centre: Point, radius: number): void {
  canvas.polygon(diamond(centre, radius), COLOURS.portal);
  if (!isEntrance) canvas.polygon(diamond(centre, radius * 0.78), COLOURS.paper);
  if (radius >= SMALLEST_NUMBERED)
    drawNumber(canvas, number, centre, radius, isEntrance ? COLOURS.paper : COLOURS.portal);
}
