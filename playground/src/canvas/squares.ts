/** Square cells seen from near. Neighbours of one colour are drawn as one bar, on whole pixels of the screen. */
import type { Point } from 'wayfast';
import { cssColour } from '../../../src/render/index.js';
import type { Board } from '../model/board.js';
import type { Playhead } from '../model/playhead.js';
import type { Viewport } from './camera.js';
import type { CellColours } from './cell-colours.js';
import type { Context } from './stage.js';

const SMALLEST_SEAMED_CELL = 8;
const WALL_ROUNDING = 0.22;

interface Run {
  readonly ink: number;
  readonly y: number;
  readonly first: number;
  last: number;
}

/** `cells` is a rectangle of the board, row by row. */
export function drawSquares(
  context: Context,
  { left, top, scale }: Viewport,
  board: Board,
  cells: readonly Point[],
  cellColours: CellColours,
  playhead: Playhead | undefined,
): void {
  if (cells.length === 0) return;
  const density = devicePixelRatio;
  const snap = (length: number): number => Math.round(length * density) / density;
  const [edgeX, edgeY] = [left, top].map((origin) => (line: number) => snap(origin + line * scale));
  const seam = scale >= SMALLEST_SEAMED_CELL ? snap(1) : 0;
  const boxOf = (from: Point, to: Point): [number, number, number, number] => [
    edgeX(from.x),
    edgeY(from.y),
    edgeX(to.x) - edgeX(from.x) + seam,
    edgeY(to.y) - edgeY(from.y) + seam,
  ];
  const barOf = ({ first, last, y }: Run): ReturnType<typeof boxOf> =>
    boxOf({ x: first, y }, { x: last + 1, y: y + 1 });
  const runs = runsOf(board, cells, cellColours, playhead);

  for (const run of runs) {
    context.fillStyle = cellColours.css[run.ink === cellColours.wall ? 0 : run.ink];
    context.fillRect(...barOf(run));
  }

  const [from, to] = [cells[0], cells[cells.length - 1]];
  context.fillStyle = cssColour(cellColours.palette.seam);
  for (let x = from.x; x <= to.x + 1; x++) context.fillRect(...boxOf({ x, y: from.y }, { x, y: to.y + 1 }));
  for (let y = from.y; y <= to.y + 1; y++) context.fillRect(...boxOf({ x: from.x, y }, { x: to.x + 1, y }));

  const isWall = (x: number, y: number): boolean =>
    board.contains({ x, y }) && board.costOf(board.cellOf({ x, y })) === Infinity;
  context.fillStyle = cellColours.css[cellColours.wall];
  for (const run of runs) {
    if (run.ink !== cellColours.wall) continue;
    const { first, last, y } = run;
    // A corner is rounded only where no other wall touches it.
    const radius = (x: number, across: number, down: number): number =>
      seam === 0 || isWall(x, y + down) || isWall(x + across, y + down) ? 0 : scale * WALL_ROUNDING;
    context.beginPath();
    context.roundRect(...barOf(run), [
      radius(first, -1, -1),
      radius(last, 1, -1),
      radius(last, 1, 1),
      radius(first, -1, 1),
    ]);
    context.fill();
  }
}

function runsOf(
  board: Board,
  cells: readonly Point[],
  cellColours: CellColours,
  playhead: Playhead | undefined,
): Run[] {
  const runs: Run[] = [];
  for (const point of cells) {
    const cell = board.cellOf(point);
    const ink = cellColours.inkOf(board.costOf(cell), cell, playhead);
    const run = runs.at(-1);
    if (run?.ink === ink && run.y === point.y) run.last = point.x;
    else runs.push({ ink, y: point.y, first: point.x, last: point.x });
  }
  return runs;
}
