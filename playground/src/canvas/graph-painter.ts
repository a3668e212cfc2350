/** Draws an exercise: each node as a card with its g, h and f, and each edge with its cost. */
import type { Point, TraceEvent } from 'wayfast';
import { type Colour, cssColour, leavesOpen } from '../../../src/render/index.js';
import { type Exercise, edgeBetween, type Part } from '../model/exercise.js';
import type { Playhead } from '../model/playhead.js';
import { eventAt, NO_EVENT } from '../model/trace.js';
import { formatCost } from '../model/words.js';
import type { Curve, GraphShapes } from './graph-shapes.js';
import type { Palette } from './palette.js';
import { drawEnd, fill, font, stroke, trace } from './shapes.js';
import type { Context } from './stage.js';

const ARROW_SPREAD = 0.42;

export interface GraphPicture {
  readonly exercise: Exercise;
  readonly shapes: GraphShapes;
  readonly palette: Palette;
  /** At the step to show. Without one, nodes show only their h. */
  readonly playhead: Playhead | undefined;
  readonly showsEstimates: boolean;
  /** From the start, or to a goal. */
  readonly path: readonly number[];
  readonly selected: Part | undefined;
}

export function drawGraph(context: Context, picture: GraphPicture): void {
  const { exercise, shapes, palette, playhead, path, selected } = picture;
  const size = shapes.textSize;
  const events = exercise.nodes.map((_, node) => {
    const event = playhead?.eventOf(node) ?? NO_EVENT;
    return playhead && event !== NO_EVENT ? eventAt(playhead.trace, event) : undefined;
  });
  const onPath = new Set(path.slice(1).map((node, place) => edgeBetween(exercise, path[place], node)));
  const inTree = new Set(events.map((event) => edgeToParent(exercise, event)));
  // The marks lie under the edges, so that they hide no arrow.
  const drawMark = (end: 'start' | 'goal', node: number): void => {
    const { x, y, width, height } = shapes.cards[node];
    const at = { x: x + width * (end === 'start' ? -0.36 : 0.36), y: y - height / 2 - size * 0.6 };
    drawEnd(context, palette, end, at, size * 0.55);
  };
  drawMark('start', exercise.start);
  for (const goal of exercise.goals) drawMark('goal', goal);
  for (const [edge, curve] of shapes.curves.entries()) {
    const isSelected = selected?.kind === 'edge' && selected.index === edge;
    const plain = inTree.has(edge) ? palette.open : palette.highway;
    const colour = isSelected ? palette.ink : onPath.has(edge) ? palette.path : plain;
    const width = size * (isSelected || onPath.has(edge) ? 0.24 : inTree.has(edge) ? 0.16 : 0.1);
    drawEdge(context, curve, colour, width, exercise.directed ? size * 0.75 : 0);
  }
  for (const [edge, { label }] of shapes.curves.entries()) {
    drawCost(context, palette, formatCost(exercise.edges[edge].cost), label, size);
  }
  const current = playhead && playhead.step < playhead.length ? playhead.taken?.node : undefined;
  for (const node of exercise.nodes.keys()) {
    const isSelected = selected?.kind === 'node' && selected.index === node;
    drawCard(
      context,
      picture,
      node,
      events[node],
      isSelected ? palette.ink : node === current ? palette.path : undefined,
    );
  }
}

function edgeToParent(exercise: Exercise, event: TraceEvent<number> | undefined): number {
  if (event?.parent === undefined) return -1;
  const { node, parent, backward } = event;
  return backward ? edgeBetween(exercise, node, parent) : edgeBetween(exercise, parent, node);
}

export function drawEdge(
  context: Context,
  { from, control, to }: Omit<Curve, 'label'>,
  colour: Colour,
  width: number,
  arrowLength: number,
): void {
  const angle = Math.atan2(control.y - to.y, control.x - to.x);
  const behindTip = (turn: number, reach: number): Point => ({
    x: to.x + Math.cos(angle + turn) * reach,
    y: to.y + Math.sin(angle + turn) * reach,
  });
  const end = behindTip(0, arrowLength / 2);
  context.beginPath();
  context.moveTo(from.x, from.y);
  context.quadraticCurveTo(control.x, control.y, end.x, end.y);
  stroke(context, colour, width);
  context.beginPath();
  trace(context, [to, behindTip(ARROW_SPREAD, arrowLength), behindTip(-ARROW_SPREAD, arrowLength)]);
  fill(context, colour);
}

function drawCost(context: Context, palette: Palette, text: string, { x, y }: Point, size: number): void {
  context.font = font(size * 0.92, 560);
  const width = context.measureText(text).width + size * 0.6;
  context.beginPath();
  context.roundRect(x - width / 2, y - size * 0.62, width, size * 1.24, size * 0.62);
  fill(context, palette.ground);
  context.fillStyle = cssColour(palette.ink);
  context.fillText(text, x, y + size * 0.04);
}

function groundOf(palette: Palette, event: TraceEvent<number> | undefined): Colour {
  if (!event) return palette.ground;
  if (leavesOpen(event)) return event.backward ? palette.backClosedLast : palette.closedLast;
  return event.backward ? palette.backOpen : palette.open;
}

function drawCard(
  context: Context,
  { exercise, shapes, palette, showsEstimates }: GraphPicture,
  node: number,
  event: TraceEvent<number> | undefined,
  outline: Colour | undefined,
): void {
  const { x, y, width, height } = shapes.cards[node];
  const size = shapes.textSize;
  context.beginPath();
  context.roundRect(x - width / 2, y - height / 2, width, height, size * 0.6);
  fill(context, groundOf(palette, event));
  stroke(context, outline ?? palette.highway, outline === undefined ? 1 : size * 0.22);

  const room = width - size * 0.8;
  const write = (text: string, side: number, row: number, weight: number, share: number): void => {
    context.font = font(size * (row < 0 ? 1 : 0.88), weight);
    context.textAlign = side < 0 ? 'left' : side > 0 ? 'right' : 'center';
    context.fillText(text, x + (side * room) / 2, y + row * size * 0.64, room * share);
  };
  context.fillStyle = cssColour(event && !leavesOpen(event) ? palette.inkOnOpen : palette.ink);
  const { name, h } = exercise.nodes[node];
  if (event) {
    const scoreShare = (size * 2.8) / room;
    write(name, -1, -1, 720, 1 - scoreShare);
    write(`f ${formatCost(event.f)}`, 1, -1, 560, scoreShare * 0.92);
    write(`g ${formatCost(event.g)}`, -1, 1, 450, 0.47);
    write(`h ${formatCost(event.h)}`, 1, 1, 450, 0.47);
  } else {
    write(name, 0, showsEstimates ? -1 : 0, 720, 1);
    if (showsEstimates) write(`h ${formatCost(h)}`, 0, 1, 450, 1);
  }
  context.textAlign = 'center';
}
