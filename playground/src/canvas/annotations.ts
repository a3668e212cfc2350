/** What is written on cells once they are large enough: costs, g, h, f and the arrow to the parent. */
import type { Point, TraceEvent } from 'wayfast';
import { cssColour } from '../../../src/render/index.js';
import type { Board } from '../model/board.js';
import type { Playhead } from '../model/playhead.js';
import { eventAt, isExpansion, NO_EVENT } from '../model/trace.js';
import { formatCost } from '../model/words.js';
import { crossings } from '../state/linking.js';
import { visibleCells } from './board-painter.js';
import type { Viewport } from './camera.js';
import type { Palette } from './palette.js';
import { font, stroke, traceArrow } from './shapes.js';
import type { Context } from './stage.js';

/** Pixels a cell, from which each thing is shown. */
const SMALLEST = { cost: 17, arrow: 17, scores: 60, letters: 96 };
/** Where each score stands in its cell: to the left or right, and above or below. */
const CORNERS = [
  ['f', -1, -1],
  ['g', -1, 1],
  ['h', 1, 1],
] as const;

export function drawCosts(
  context: Context,
  viewport: Viewport,
  board: Board,
  palette: Palette,
  playhead?: Playhead,
): void {
  if (viewport.scale < SMALLEST.cost) return;
  context.font = font(Math.min(viewport.scale * 0.4, 16), 500);
  context.fillStyle = `${cssColour(palette.ink)}99`;
  for (const point of visibleCells(board, viewport) ?? []) {
    const cell = board.cellOf(point);
    const cost = board.costOf(cell);
    if (cost === 1 || cost === Infinity || (playhead && playhead.eventOf(cell) !== NO_EVENT)) continue;
    const { x, y } = centreOf(board, viewport, point);
    context.fillText(formatCost(cost), x, y + 0.5, viewport.scale * 0.85);
  }
}

export function showsScores(viewport: Viewport): boolean {
  return viewport.scale >= SMALLEST.scores;
}

export function drawScores(
  context: Context,
  viewport: Viewport,
  board: Board,
  palette: Palette,
  playhead: Playhead,
): void {
  const { scale } = viewport;
  if (scale < SMALLEST.arrow) return;
  const isClose = showsScores(viewport);
  const latest = (visibleCells(board, viewport) ?? []).map((point) => playhead.eventOf(board.cellOf(point)));
  for (const isClosed of [true, false]) {
    const ink = isClosed ? palette.ink : palette.inkOnOpen;
    context.fillStyle = cssColour(ink);
    context.beginPath();
    for (const index of latest) {
      if (index === NO_EVENT || isExpansion(playhead.trace, index) !== isClosed) continue;
      const event = eventAt(playhead.trace, index);
      const cell = board.pointOf(event.node);
      const centre = centreOf(board, viewport, cell);
      if (event.parent !== undefined) {
        const parent = board.pointOf(event.parent);
        const towards = centreOf(board, viewport, crossings.value.overSeam(cell, parent) ?? parent);
        traceArrow(context, centre, towards, Math.min(scale * 0.36, 20));
      }
      if (isClose) writeScores(context, event, centre, scale, board.layout === 'square');
    }
    context.globalAlpha = isClose ? 0.85 : 0.5;
    stroke(context, ink, isClose ? 1.6 : 1.1);
    context.globalAlpha = 1;
  }
}

function writeScores(
  context: Context,
  event: TraceEvent<number>,
  centre: Point,
  scale: number,
  isSquare: boolean,
): void {
  const [across, down] = isSquare ? [0.41, 0.33] : [0.36, 0.2];
  const size = Math.min(scale * (isSquare ? 0.17 : 0.15), 17);
  for (const [score, side, row] of CORNERS) {
    const text = (scale >= SMALLEST.letters ? `${score} ` : '') + formatCost(Math.round(event[score] * 10) / 10);
    context.font = font(size, score === 'f' ? 700 : 450);
    context.textAlign = side < 0 ? 'left' : 'right';
    context.fillText(text, centre.x + side * across * scale, centre.y + row * down * scale, scale * across * 0.95);
  }
  context.textAlign = 'center';
}

export function centreOf(board: Board, viewport: Viewport, cell: Point, size: number = 1): Point {
  return unitOnScreen(viewport, board.geometry.centre(cell.x, cell.y), size);
}

/** A unit larger than a cell is drawn from the middle of the cells that it covers. */
export function unitOnScreen(viewport: Viewport, { x, y }: Point, size: number): Point {
  return viewport.toScreen({ x: x + (size - 1) / 2, y: y + (size - 1) / 2 });
}
