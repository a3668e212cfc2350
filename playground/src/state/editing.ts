/** The tools, and what each does to the scene. */
import { signal } from '@preact/signals';
import type { MazeSide, Point } from 'wayfast';
import { Board, beyond, MAZE_SIDES, OPPOSITE, samePoint, WALL_BITS } from '../model/board.js';
import { MAX_GOALS } from '../model/scene.js';
import { adjust, change, scene, setCell } from './store.js';

export type Tool = 'pan' | 'wall' | 'terrain' | 'erase' | 'goal' | 'portal';

export const tool = signal<Tool>('wall');
export const terrainCost = signal(5);
export const brushSize = signal(1);
/** The cell under the pointer, or where the keys have moved to. */
export const cursor = signal<Point | undefined>();

export function moveCursor(to: Point | undefined): void {
  if (!to || !cursor.value || !samePoint(to, cursor.value)) cursor.value = to;
}

/** A maze has no terrain and no portals. */
export function isToolUsable(name: Tool): boolean {
  return scene.value.board.kind === 'grid' || (name !== 'terrain' && name !== 'portal');
}

export function activeTool(): Tool {
  return isToolUsable(tool.value) ? tool.value : 'wall';
}

export function isBrush(name: Tool): boolean {
  return name === 'wall' || name === 'terrain' || name === 'erase';
}

/** Numbers the ends: the start is 0 and the goals follow. */
export function ends(): Point[] {
  return [scene.value.start, ...scene.value.goals];
}

function hasRoomForEnd(cell: Point): boolean {
  const { board } = scene.value;
  return board.costOf(board.cellOf(cell)) < Infinity && !ends().some((end) => samePoint(end, cell));
}

/** Leaves the end where it is if the cell is a wall or holds another end. */
export function moveEnd(end: number, to: Point): void {
  if (hasRoomForEnd(to)) adjust(end === 0 ? { start: to } : { goals: scene.value.goals.with(end - 1, to) });
}

/** The last goal stays. */
export function toggleGoal(at: Point): void {
  const { goals } = scene.value;
  const found = goals.findIndex((goal) => samePoint(goal, at));
  if (found >= 0 && goals.length > 1) adjust({ goals: goals.toSpliced(found, 1) });
  else if (hasRoomForEnd(at) && goals.length < MAX_GOALS) adjust({ goals: [...goals, at] });
}

/** What a stroke paints. A stroke of walls that begins on a wall erases instead. */
export function costToPaint(from: Point): number {
  const { board } = scene.value;
  const cost = tool.value === 'wall' ? Infinity : tool.value === 'terrain' ? terrainCost.value : 1;
  return cost === Infinity && board.costOf(board.cellOf(from)) === cost ? 1 : cost;
}

export function cellsUnderBrush(centre: Point): Point[] {
  const reach = (brushSize.value - 1) / 2;
  const cells: Point[] = [];
  for (let down = -reach; down <= reach; down++) {
    for (let across = -reach; across <= reach; across++) {
      if (Math.hypot(across, down) < reach + 0.5) cells.push({ x: centre.x + across, y: centre.y + down });
    }
  }
  return cells.filter((cell) => scene.value.board.contains(cell));
}

export function paint(centre: Point, cost: number): void {
  const { board } = scene.value;
  const spared = cost === Infinity ? ends() : [];
  for (const cell of cellsUnderBrush(centre)) {
    if (!spared.some((end) => samePoint(end, cell))) setCell(board.cellOf(cell), cost);
  }
}

export function setWall(at: Point, side: MazeSide, present: boolean): void {
  const { board } = scene.value;
  for (const [point, facing] of [
    [at, side],
    [beyond(at, side), OPPOSITE[side]],
  ] as const) {
    if (!board.contains(point)) continue;
    const cell = board.cellOf(point);
    setCell(cell, present ? board.cells[cell] | WALL_BITS[facing] : board.cells[cell] & ~WALL_BITS[facing]);
  }
}

/** Removes all walls, terrain and portals, except a maze's outer wall. */
export function clearBoard(): void {
  const { board, links } = scene.value;
  const outerWalls = (point: Point): number =>
    MAZE_SIDES.reduce((bits, side) => bits + (board.contains(beyond(point, side)) ? 0 : WALL_BITS[side]), 0);
  const cells = board.cells.map((_, cell) => (board.kind === 'maze' ? outerWalls(board.pointOf(cell)) : 1));
  change({ board: new Board({ ...board.data, cells }), links: { ...links, portals: [] } });
}
