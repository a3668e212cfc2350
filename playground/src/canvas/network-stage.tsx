/** A road network or a graph, with the three searches laid over one another. */
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Point } from 'wayfast';
import type { Isochrone } from 'wayfast/roads';
import { cssColour } from '../../../src/render/index.js';
import { type Drawing, type Exploration, project, SEARCH_KINDS, type SearchKind, type Snap } from '../model/network.js';
import { clamp } from '../model/numbers.js';
import { stepWithin } from '../state/playback.js';
import { newStart, routeEnds, routeSearches, stopChoosing } from '../state/roads.js';
import { scene } from '../state/store.js';
import { palette } from '../state/theme.js';
import { Camera, type Viewport } from './camera.js';
import { LineLayer } from './line-layer.js';
import { networkHandlers } from './network-handlers.js';
import { drawEnd, drawRoute, fill, font, stroke, trace, traceArrow } from './shapes.js';
import { type Context, Stage } from './stage.js';

const LARGEST_SCALE = 400;
const END_RADIUS = 11;
const AREA_OPACITY = 0.14;
const LONGEST_LABEL = 160;
const KEYS = 'Arrows pan, + and − zoom. Enter puts the start, then the goal, at the cross. Escape cancels.';

export const hiddenSearches = signal<readonly SearchKind[]>([]);

export function NetworkStage({ drawing }: { readonly drawing: Drawing }): VNode {
  const parts = useMemo(() => {
    stopChoosing();
    return {
      camera: new Camera(drawing, LARGEST_SCALE),
      handlers: networkHandlers(drawing),
      draw: painterFor(drawing),
    };
  }, [drawing]);
  return (
    <Stage label="Road map" keys={KEYS} {...parts}>
      <div class="cross" />
    </Stage>
  );
}

function painterFor(drawing: Drawing): (context: Context, viewport: Viewport) => boolean {
  const [streets, highways] = [drawing.streets, drawing.highways].map((segments) => new LineLayer(segments));
  const layers = new WeakMap<Exploration, LineLayer>();
  /** Lines are as thick as the network's density on the screen allows. */
  const spacing = Math.sqrt((drawing.width * drawing.height * 4) / (drawing.streets.length + drawing.highways.length));

  return (context, viewport) => {
    const colours = palette.value;
    const onScreen = (point: Point): Point => viewport.toScreen(project(drawing.projection, point));
    const width = clamp(Math.sqrt(spacing * viewport.scale) * 0.42, 0.7, 3);
    const shown = newStart.value ? undefined : routeSearches.value;
    drawAreas(context, shown?.guide?.areas ?? [], onScreen);
    const unfinished = [
      streets.draw(context, viewport, colours.street, width),
      highways.draw(context, viewport, colours.highway, width * 1.7),
    ];
    let hasArrived = false;
    for (const searchKind of SEARCH_KINDS) {
      const exploration = shown?.explorations[searchKind];
      if (!exploration || hiddenSearches.value.includes(searchKind)) continue;
      const layer = layers.get(exploration) ?? new LineLayer(exploration.segments);
      layers.set(exploration, layer);
      const { drawnAfter } = exploration;
      const step = stepWithin(drawnAfter.length - 1);
      hasArrived ||= step === drawnAfter.length - 1;
      const thickness = searchKind === 'prepared' ? 1.1 : width * 1.35;
      unfinished.push(layer.draw(context, viewport, colours[searchKind], thickness, drawnAfter[step]));
    }
    if (shown && (hasArrived || hiddenSearches.value.length === SEARCH_KINDS.length)) {
      drawRoute(context, colours, shown.journey.path.map(onScreen), 4.5);
    }
    const prepared = shown?.explorations.prepared;
    if (prepared && !hiddenSearches.value.includes('prepared')) drawJunctions(context, viewport, prepared);
    drawLabels(context, viewport, drawing);
    drawSnaps(context, shown?.snaps ?? [], onScreen);
    const stops = newStart.value ? [] : (scene.value.roads.stops ?? []);
    for (const [index, stop] of stops.entries()) drawStop(context, onScreen(stop), index + 1);
    const [start, goal] = newStart.value ? [newStart.value] : (routeEnds.value ?? []);
    if (goal) drawEnd(context, colours, 'goal', onScreen(goal), END_RADIUS);
    if (start) drawEnd(context, colours, 'start', onScreen(start), END_RADIUS);
    return unfinished.includes(true);
  };
}

/** The areas are nested, so the nearer a place is, the more layers tint it. */
function drawAreas(context: Context, areas: readonly Isochrone[], onScreen: (point: Point) => Point): void {
  for (const { geometry } of areas) {
    context.beginPath();
    for (const ring of geometry.coordinates.flat())
      trace(
        context,
        ring.map(([x, y]) => onScreen({ x, y })),
      );
    context.globalAlpha = AREA_OPACITY;
    fill(context, palette.value.start);
    context.globalAlpha = 1;
    stroke(context, palette.value.start, 1.5);
  }
}

/** Dashes join each chosen point to the place that the route uses for it. */
function drawSnaps(context: Context, snaps: readonly (Snap | undefined)[], onScreen: (point: Point) => Point): void {
  context.beginPath();
  for (const snap of snaps) if (snap) trace(context, [snap.chosen, snap.used].map(onScreen));
  context.setLineDash([2, 6]);
  stroke(context, palette.value.path, 3);
  context.setLineDash([]);
}

function drawStop(context: Context, { x, y }: Point, number: number): void {
  context.beginPath();
  context.arc(x, y, END_RADIUS - 1, 0, 2 * Math.PI);
  stroke(context, palette.value.halo, 4);
  fill(context, palette.value.ink);
  context.font = font(END_RADIUS + 1, 700);
  context.fillStyle = cssColour(palette.value.halo);
  context.fillText(`${number}`, x, y + 1);
}

/** The prepared search takes so few nodes that each gets a dot, or it would be lost among the others. */
function drawJunctions(context: Context, viewport: Viewport, { segments, drawnAfter }: Exploration): void {
  context.beginPath();
  for (const drawn of drawnAfter.subarray(1, stepWithin(drawnAfter.length - 1) + 1)) {
    if (drawn === 0) continue;
    const { x, y } = viewport.toScreen({ x: segments[drawn * 4 - 2], y: segments[drawn * 4 - 1] });
    context.roundRect(x - 2.5, y - 2.5, 5, 5, 2.5);
  }
  stroke(context, palette.value.halo, 2);
  fill(context, palette.value.prepared);
}

function drawLabels(context: Context, viewport: Viewport, { labels }: Drawing): void {
  const { halo, ink } = palette.value;
  for (const { of, text, at, bearing, towards } of labels) {
    const { x, y } = viewport.toScreen(at);
    if (x < 0 || y < 0 || x > viewport.width || y > viewport.height) continue;
    context.beginPath();
    if (towards) traceArrow(context, { x, y }, viewport.toScreen(towards), 16);
    if (of === 'node') context.arc(x, y, 2, 0, 2 * Math.PI);
    stroke(context, ink, of === 'node' ? 5 : 1.5);
    context.font = of === 'node' ? font(13, 620) : font(12, 420);
    const half = { x: Math.min(context.measureText(text).width, LONGEST_LABEL) / 2, y: 7 };
    // A node's name leaves room for the S or G that may stand on it.
    const gap = of === 'node' ? END_RADIUS + 4 : 6;
    const beside = [
      clamp(x + Math.cos(bearing) * (gap + half.x), half.x, viewport.width - half.x),
      clamp(y - Math.sin(bearing) * (gap + half.y), half.y, viewport.height - half.y),
      LONGEST_LABEL,
    ] as const;
    context.lineWidth = 4;
    context.strokeStyle = cssColour(halo);
    context.fillStyle = cssColour(ink);
    context.strokeText(text, ...beside);
    context.fillText(text, ...beside);
  }
}
