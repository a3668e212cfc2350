/** Draws a map and what a search has explored: cell by cell from near, and as one image from afar. */
import type { Point } from 'wayfast';
import { type Colour, cssColour } from '../../../src/render/index.js';
import type { Board } from '../model/board.js';
import { clamp } from '../model/numbers.js';
import type { Playhead } from '../model/playhead.js';
import { Bitmap } from './bitmap.js';
import type { Viewport } from './camera.js';
import { CellColours } from './cell-colours.js';
import type { Palette } from './palette.js';
import { stroke, trace } from './shapes.js';
import { drawSquares } from './squares.js';
import type { Context } from './stage.js';

const MOST_CELLS_DRAWN_SINGLY = 12_000;
const SMALLEST_SEAMED_TILE = 16;
const MOST_QUICK_SHRINKING = 4;
/** Shaded terrain keeps its colour on a patch this many cells wide, and the shading frames it. */
const PATCH_WIDTH = 0.62;
/** In pixels. */
const LARGEST_PATCH = 26;
const TERRAIN_SHARE_FROM_AFAR = 0.7;

export class BoardPainter {
  private readonly highestCost: number = 1;
  private look: { readonly cellColours: CellColours; bitmap?: Bitmap } | undefined;

  constructor(private readonly board: Board) {
    for (let cell = 0; cell < board.cells.length; cell++) {
      const cost = board.costOf(cell);
      if (cost > this.highestCost && cost < Infinity) this.highestCost = cost;
    }
  }

  draw(context: Context, viewport: Viewport, palette: Palette, playhead?: Playhead): void {
    const { board } = this;
    if (this.look?.cellColours.palette !== palette)
      this.look = { cellColours: new CellColours(palette, this.highestCost) };
    const { look } = this;
    const cells = visibleCells(board, viewport);
    if (cells) {
      if (board.layout === 'square') drawSquares(context, viewport, board, cells, look.cellColours, playhead);
      else drawTiles(context, viewport, board, cells, look.cellColours, playhead);
      if (board.kind === 'maze') drawThinWalls(context, viewport, board, cells, palette);
      else if (playhead) drawShadedTerrain(context, viewport, board, cells, look.cellColours, playhead);
      return;
    }
    look.bitmap ??= new Bitmap(board, new CellColours(palette, this.highestCost, TERRAIN_SHARE_FROM_AFAR));
    const image = look.bitmap.update(playhead);
    const [width, height] = [board.geometry.width * viewport.scale, board.geometry.height * viewport.scale];
    // A maze's image has only the walls to the right and below, so it stands a little inside a frame.
    const shift = board.kind === 'maze' ? viewport.scale / 4 : 0;
    context.fillStyle = cssColour(palette.wall);
    if (shift > 0) context.fillRect(viewport.left - shift, viewport.top - shift, width + 2 * shift, height + 2 * shift);
    context.imageSmoothingEnabled = width * devicePixelRatio < image.width * 2;
    // The quick filter skips pixels, which turns a maze far larger than the screen into a moiré pattern.
    if (width * devicePixelRatio * MOST_QUICK_SHRINKING < image.width) context.imageSmoothingQuality = 'medium';
    context.drawImage(image, viewport.left + shift, viewport.top + shift, width, height);
  }
}

/** The cells on the screen; undefined when they are too many to draw one by one. */
export function visibleCells(board: Board, viewport: Viewport): Point[] | undefined {
  const from = viewport.toPlace({ x: 0, y: 0 });
  const to = viewport.toPlace({ x: viewport.width, y: viewport.height });
  const origin = board.geometry.centre(0, 0);
  const second = board.geometry.centre(2, 2);
  const span = (axis: 'x' | 'y', count: number): number[] => {
    const lineAt = (place: Point): number => (2 * (place[axis] - origin[axis])) / (second[axis] - origin[axis]);
    return [Math.floor(lineAt(from)) - 1, Math.ceil(lineAt(to)) + 2].map((line) => clamp(line, 0, count));
  };
  const [left, right] = span('x', board.width);
  const [top, bottom] = span('y', board.height);
  if ((right - left) * (bottom - top) > MOST_CELLS_DRAWN_SINGLY) return undefined;
  const cells: Point[] = [];
  for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) cells.push({ x, y });
  return cells;
}

function drawTiles(
  context: Context,
  viewport: Viewport,
  board: Board,
  cells: readonly Point[],
  cellColours: CellColours,
  playhead: Playhead | undefined,
): void {
  context.strokeStyle = cssColour(cellColours.palette.seam);
  for (const point of cells) {
    const cell = board.cellOf(point);
    context.beginPath();
    traceCell(context, viewport, board, point);
    context.fillStyle = cellColours.css[cellColours.inkOf(board.costOf(cell), cell, playhead)];
    context.fill();
    if (viewport.scale >= SMALLEST_SEAMED_TILE) context.stroke();
  }
}

function drawShadedTerrain(
  context: Context,
  viewport: Viewport,
  board: Board,
  cells: readonly Point[],
  cellColours: CellColours,
  playhead: Playhead,
): void {
  // Up close, a smaller patch leaves the corners to the scores.
  const width = Math.min(viewport.scale * PATCH_WIDTH, LARGEST_PATCH) * (board.layout === 'square' ? 1 : 0.85);
  for (const point of cells) {
    const cell = board.cellOf(point);
    const colour = cellColours.patchOf(board.costOf(cell), cell, playhead);
    if (!colour) continue;
    const { x, y } = viewport.toScreen(board.geometry.centre(point.x, point.y));
    context.fillStyle = colour;
    context.beginPath();
    context.roundRect(x + 0.5 - width / 2, y + 0.5 - width / 2, width, width, width / 5);
    context.fill();
  }
}

function drawThinWalls(
  context: Context,
  viewport: Viewport,
  board: Board,
  cells: readonly Point[],
  palette: Palette,
): void {
  const thickness = clamp(Math.round(viewport.scale / 6), 1, 6);
  const edge = (origin: number, line: number): number => Math.round(origin + line * viewport.scale - thickness / 2);
  context.fillStyle = cssColour(palette.wall);
  for (const point of cells) {
    const [left, right] = [edge(viewport.left, point.x), edge(viewport.left, point.x + 1)];
    const [top, bottom] = [edge(viewport.top, point.y), edge(viewport.top, point.y + 1)];
    const [width, height] = [right - left + thickness, bottom - top + thickness];
    if (point.y === 0 && board.hasWall(point, 'up')) context.fillRect(left, top, width, thickness);
    if (point.x === 0 && board.hasWall(point, 'left')) context.fillRect(left, top, thickness, height);
    if (board.hasWall(point, 'down')) context.fillRect(left, bottom, width, thickness);
    if (board.hasWall(point, 'right')) context.fillRect(right, top, thickness, height);
  }
}

function traceCell(context: Context, viewport: Viewport, board: Board, { x, y }: Point): void {
  trace(
    context,
    board.geometry.corners(x, y).map((corner) => viewport.toScreen(corner)),
  );
  context.closePath();
}

export function outlineCells(
  context: Context,
  viewport: Viewport,
  board: Board,
  cells: readonly Point[],
  colour: Colour,
  width: number,
): void {
  context.beginPath();
  for (const cell of cells) traceCell(context, viewport, board, cell);
  stroke(context, colour, width);
}
