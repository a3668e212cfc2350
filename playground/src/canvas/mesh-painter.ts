/** Draws the Mesh view: the floor, its polygons, the search as far as it has been played, and the obstacle being drawn. */
import type { Point } from 'wayfast';
import { boxBetween, FLOOR, type Ring } from '../model/mesh-level.js';
import { type MeshAnswer, wayBack } from '../model/mesh-search.js';
import { clamp } from '../model/numbers.js';
import { draft, isUsingKeys, level, meshCursor, meshTool, showsPolygons, solved } from '../state/mesh.js';
import { stepWithin } from '../state/playback.js';
import { palette } from '../state/theme.js';
import type { Viewport } from './camera.js';
import { drawEnd, drawRing, drawRoute, fill, stroke, trace } from './shapes.js';
import type { Context } from './stage.js';

const CURSOR_ARM = 9;
const DRAFT_OPACITY = 0.35;

export function drawMeshLevel(context: Context, viewport: Viewport): undefined {
  const colours = palette.value;
  const { obstacles, ends, radius } = level.value;
  const answer = solved.value?.answer;
  traceRings(context, viewport, [FLOOR]);
  fill(context, colours.cheapGround);
  stroke(context, colours.wall, 2);
  traceRings(context, viewport, answer?.polygons ?? [FLOOR]);
  fill(context, colours.ground);
  if (showsPolygons.value) stroke(context, colours.street, 0.75);
  // One at a time, or two that wind opposite ways would cancel where they overlap.
  for (const ring of obstacles) {
    traceRings(context, viewport, [ring]);
    fill(context, colours.wall);
  }
  if (answer) drawSearch(context, viewport, answer);
  for (const [index, end] of ends.entries()) {
    const name = index === 0 ? 'start' : 'goal';
    traceDots(context, viewport, [end], radius * viewport.scale);
    stroke(context, colours[name], 1.5);
    drawEnd(context, colours, name, viewport.toScreen(end), clamp(viewport.scale, 9, 12));
  }
  drawDraft(context, viewport);
  if (isUsingKeys.value) drawCursor(context, viewport);
}

function drawSearch(context: Context, viewport: Viewport, { sightings, taken, result }: MeshAnswer): void {
  const colours = palette.value;
  const step = stepWithin(taken.length);
  const size = clamp(viewport.scale / 4, 2, 3.5);
  const onScreen = (points: readonly Point[]): Point[] => points.map((point) => viewport.toScreen(point));
  const closed = taken.slice(0, step);
  context.beginPath();
  for (const { node, from } of closed) if (from) trace(context, onScreen([from.node, node]));
  stroke(context, colours.dijkstra, size / 2);
  traceDots(
    context,
    viewport,
    closed.map(({ node }) => node),
    size * 0.8,
  );
  fill(context, colours.dijkstra);
  const open = sightings.filter(({ opened, left }) => opened <= step && step < left);
  traceDots(
    context,
    viewport,
    open.map(({ node }) => node),
    size,
  );
  stroke(context, colours.halo, 2);
  fill(context, colours.open);
  const current = step < taken.length ? closed.at(-1) : undefined;
  drawRoute(context, colours, onScreen(step < taken.length ? wayBack(current) : result.path), size * 1.2);
  if (current) drawRing(context, colours, viewport.toScreen(current.node), 7);
}

function drawDraft(context: Context, viewport: Viewport): void {
  const corners = draft.value;
  if (corners.length === 0) return;
  const { wall, ink, halo } = palette.value;
  const cursor = meshCursor.value ?? corners[corners.length - 1];
  traceRings(context, viewport, [meshTool.value === 'box' ? boxBetween(corners[0], cursor) : [...corners, cursor]]);
  context.globalAlpha = DRAFT_OPACITY;
  fill(context, wall);
  context.globalAlpha = 1;
  stroke(context, ink, 1.5);
  traceDots(context, viewport, corners, 4);
  stroke(context, halo, 3);
  fill(context, ink);
}

function drawCursor(context: Context, viewport: Viewport): void {
  const cursor = meshCursor.value;
  if (!cursor) return;
  const { x, y } = viewport.toScreen(cursor);
  context.beginPath();
  trace(context, [
    { x: x - CURSOR_ARM, y },
    { x: x + CURSOR_ARM, y },
  ]);
  trace(context, [
    { x, y: y - CURSOR_ARM },
    { x, y: y + CURSOR_ARM },
  ]);
  stroke(context, palette.value.halo, 5);
  stroke(context, palette.value.ink, 2);
}

function traceRings(context: Context, viewport: Viewport, rings: readonly Ring[]): void {
  context.beginPath();
  for (const ring of rings) {
    trace(
      context,
      ring.map((corner) => viewport.toScreen(corner)),
    );
    context.closePath();
  }
}

function traceDots(context: Context, viewport: Viewport, places: readonly Point[], radius: number): void {
  context.beginPath();
  for (const { x, y } of places.map((place) => viewport.toScreen(place))) {
    context.roundRect(x - radius, y - radius, 2 * radius, 2 * radius, radius);
  }
}
