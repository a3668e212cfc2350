/** What the pointer and the keys do on a map. */
import { batch, signal } from '@preact/signals';
import type { MazeSide, Point } from 'wayfast';
import { type Board, MAZE_SIDES, STEPS, samePoint } from '../model/board.js';
import { costToPaint, ends, isBrush, moveEnd, paint, setWall, type Tool, toggleGoal } from '../state/editing.js';
import { choosePortalEnd, entrance } from '../state/linking.js';
import { cancel, commit, scene } from '../state/store.js';
import { centreOf } from './annotations.js';
import { type Camera, clamp, distance, type Viewport } from './camera.js';
import { ARROWS, type Drag, type Handlers } from './gestures.js';
import { portalEndAt } from './link-marks.js';

const SMALLEST_TARGET = 14;
/** In cells. A stroke is sampled this finely, so that a quick one leaves no gaps. */
const STROKE_STEP = 0.1;
/** In cells. A stroke changes a maze's wall only near its middle, so it leaves the walls that it crosses alone. */
const WALL_REACH = 0.3;

/** The cell under the pointer, or where the keys have moved to. */
export const cursor = signal<Point | undefined>();

export function boardHandlers(camera: Camera, currentTool: () => Tool): Handlers {
  return {
    grab(place, viewport): Drag | undefined {
      const { board } = scene.value;
      const end = endAt(place, viewport);
      const cell = board.geometry.cellAt(place.x, place.y);
      const tool = currentTool();
      if (end >= 0) return endDrag(board, end, place);
      if (cell && tool === 'portal') return portalDrag(board, place, portalEndAt(place, viewport) ?? cell, viewport);
      if (!cell || !isBrush(tool)) return undefined;
      return board.kind === 'maze' ? wallStroke(board, place, cell, tool) : brushStroke(board, place, cell);
    },
    tap(place): void {
      const cell = scene.value.board.geometry.cellAt(place.x, place.y);
      cursor.value = cell;
      if (cell && currentTool() === 'goal') toggleGoal(cell);
      commit();
    },
    hover(place, viewport): string | undefined {
      moveCursor(place && scene.value.board.geometry.cellAt(place.x, place.y));
      if (place && endAt(place, viewport) >= 0) return 'move';
      return cursor.value && currentTool() !== 'pan' ? 'crosshair' : undefined;
    },
    key(event, viewport): boolean {
      const isUsed = pressKey(event, currentTool());
      const at = cursor.value;
      if (isUsed && at) camera.reveal(viewport, scene.value.board.geometry.centre(at.x, at.y));
      commit();
      return isUsed;
    },
  };

  /** With the goal tool, pressing one of several goals removes it. A portal's exit may lie under an end. */
  function endAt(place: Point, viewport: Viewport): number {
    if (entrance.value) return -1;
    const { board, goals } = scene.value;
    const reach = Math.max(SMALLEST_TARGET, Math.min(viewport.scale, 3 * SMALLEST_TARGET) / 2);
    const gaps = ends().map((end) => distance(centreOf(board, viewport, end, unitSize()), viewport.toScreen(place)));
    const end = gaps.lastIndexOf(Math.min(...gaps));
    return gaps[end] > reach || (end > 0 && goals.length > 1 && currentTool() === 'goal') ? -1 : end;
  }
}

export function unitSize(): number {
  const { board, movement } = scene.value;
  return board.layout === 'square' ? movement.size : 1;
}

function moveCursor(to: Point | undefined): void {
  if (!to || !cursor.value || !samePoint(to, cursor.value)) cursor.value = to;
}

function endDrag(board: Board, end: number, from: Point): Drag {
  const { x, y } = ends()[end];
  const centre = board.geometry.centre(x, y);
  return {
    move(to): void {
      const cell = board.geometry.cellAt(to.x + centre.x - from.x, to.y + centre.y - from.y);
      moveCursor(cell);
      if (cell) moveEnd(end, cell);
    },
    end: commit,
    cancel,
  };
}

/** A press chooses one end of a portal. A drag chooses both. */
function portalDrag(board: Board, from: Point, first: Point, { scale }: Viewport): Drag {
  const chosenBefore = entrance.value;
  let isDragged = false;
  let last: Point | undefined = first;
  moveCursor(first);
  return {
    move(to): void {
      const cell = board.geometry.cellAt(to.x, to.y);
      isDragged ||= distance(from, to) * scale > SMALLEST_TARGET && !(cell && samePoint(cell, first));
      if (!isDragged) return;
      last = cell;
      entrance.value = chosenBefore ?? first;
      moveCursor(cell);
    },
    end(): void {
      if (last) choosePortalEnd(last);
      if (isDragged) entrance.value = undefined;
    },
    cancel(): void {
      entrance.value = chosenBefore;
    },
  };
}

function strokeFrom(board: Board, from: Point, touch: (place: Point, cell: Point) => void): Drag {
  let last = from;
  function move(to: Point): void {
    const samples = Math.ceil(distance(last, to) / (board.kind === 'maze' ? STROKE_STEP : 4 * STROKE_STEP));
    batch(() => {
      for (let sample = 1; sample <= samples; sample++) {
        const share = sample / samples;
        const place = { x: last.x + (to.x - last.x) * share, y: last.y + (to.y - last.y) * share };
        const cell = board.geometry.cellAt(place.x, place.y);
        if (cell) touch(place, cell);
        moveCursor(cell);
      }
    });
    last = to;
  }
  return { move, end: commit, cancel };
}

function brushStroke(board: Board, from: Point, first: Point): Drag {
  const cost = costToPaint(first);
  batch(() => paint(first, cost));
  return strokeFrom(board, from, (_, cell) => paint(cell, cost));
}

function wallStroke(board: Board, from: Point, first: Point, tool: Tool): Drag {
  const { side } = nearestWall(from, first);
  const isBuilding = tool !== 'erase' && !board.hasWall(first, side);
  setWall(first, side, isBuilding);
  return strokeFrom(board, from, (place, cell) => {
    const wall = nearestWall(place, cell);
    if (wall.gap < WALL_REACH) setWall(cell, wall.side, isBuilding);
  });
}

function nearestWall(place: Point, { x, y }: Point): { side: MazeSide; gap: number } {
  return MAZE_SIDES.map((side) => {
    const middle = { x: x + (1 + STEPS[side].x) / 2, y: y + (1 + STEPS[side].y) / 2 };
    return { side, gap: distance(place, middle) };
  }).reduce((nearest, wall) => (wall.gap < nearest.gap ? wall : nearest));
}

function pressKey({ key, shiftKey }: KeyboardEvent, tool: Tool): boolean {
  const { board, start, goals } = scene.value;
  const at = cursor.value && board.contains(cursor.value) ? cursor.value : start;
  const arrow = ARROWS[key];
  const paints = isBrush(tool);
  const usesTool = key === 'Enter' || key === ' ';
  if (arrow && shiftKey && paints && board.kind === 'maze') {
    const side = MAZE_SIDES.find((each) => samePoint(STEPS[each], arrow)) as MazeSide;
    setWall(at, side, tool !== 'erase' && !board.hasWall(at, side));
    moveCursor(at);
  } else if (arrow) {
    const to = { x: clamp(at.x + arrow.x, 0, board.width - 1), y: clamp(at.y + arrow.y, 0, board.height - 1) };
    moveCursor(to);
    if (shiftKey && paints) paint(to, costToPaint(to));
  } else if (key.toLowerCase() === 's') moveEnd(0, at);
  else if (key.toLowerCase() === 'g') moveEnd(goals.length, at);
  else if (key === 'Escape' && entrance.value) entrance.value = undefined;
  else if (usesTool && tool === 'goal') toggleGoal(at);
  else if (usesTool && tool === 'portal') choosePortalEnd(at);
  else if (usesTool && paints && board.kind === 'grid') paint(at, costToPaint(at));
  else return false;
  return true;
}
