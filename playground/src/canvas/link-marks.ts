/** Draws the scene's portals, and the edges that wrap. */
import type { Point } from 'wayfast';
import { cssColour, diamond, portalRadius, SMALLEST_NUMBERED } from '../../../src/render/index.js';
import { clamp } from '../model/numbers.js';
import { crossings, entrance, isOpen, portalMarks } from '../state/linking.js';
import { scene } from '../state/store.js';
import { centreOf } from './annotations.js';
import type { Viewport } from './camera.js';
import type { Palette } from './palette.js';
import { fill, font, stroke, trace } from './shapes.js';
import type { Context } from './stage.js';

/** Leaves room for the scores in a large cell's corners, and shows from under a start or a goal. */
const LARGEST_RADIUS = 22;
const DASHES = [7, 7];

export function drawSeams(context: Context, viewport: Viewport, palette: Palette): void {
  // Zoomed in, an edge may be a million pixels long, and a canvas works out every dash.
  const inView = (place: Point): Point => {
    const { x, y } = viewport.toScreen(place);
    return { x: clamp(x, -10, viewport.width + 10), y: clamp(y, -10, viewport.height + 10) };
  };
  context.beginPath();
  for (const edge of crossings.value.seams()) trace(context, edge.map(inView));
  context.setLineDash(DASHES);
  stroke(context, palette.portal, 3);
  context.setLineDash([]);
}

function markRadius({ scale }: Viewport): number {
  return Math.min(portalRadius(scale, portalMarks.value.length), LARGEST_RADIUS);
}

/** The portal's end that is drawn at a place. From afar a mark is larger than its cell. */
export function portalEndAt(place: Point, viewport: Viewport): Point | undefined {
  const reach = markRadius(viewport) / viewport.scale;
  const found = portalMarks.value.findLast((mark) => {
    const { x, y } = scene.value.board.geometry.centre(mark.x, mark.y);
    return Math.abs(x - place.x) + Math.abs(y - place.y) <= reach;
  });
  return found && { x: found.x, y: found.y };
}

export function drawPortals(context: Context, viewport: Viewport, palette: Palette): void {
  const radius = markRadius(viewport);
  const draw = (cell: Point, isSolid: boolean, text: string): void => {
    const centre = centreOf(scene.value.board, viewport, cell);
    context.globalAlpha = isOpen(cell) ? 1 : 0.5;
    context.beginPath();
    trace(context, diamond(centre, radius - 1));
    context.closePath();
    stroke(context, palette.halo, 5);
    fill(context, isSolid ? palette.portal : palette.halo);
    stroke(context, palette.portal, 2);
    context.fillStyle = cssColour(isSolid ? palette.halo : palette.portal);
    if (radius >= SMALLEST_NUMBERED) context.fillText(text, centre.x, centre.y + 0.5, radius * 1.2);
  };
  context.font = font(radius * 0.85, 700);
  for (const mark of portalMarks.value) draw(mark, mark.isEntrance, String(mark.number));
  if (entrance.value) draw(entrance.value, true, '?');
  context.globalAlpha = 1;
}
