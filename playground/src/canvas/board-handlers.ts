/** What the pointer does on a map. */
import { batch } from '@preact/signals';
import type { MazeSide, Point } from 'wayfast';
import { type Board, MAZE_SIDES, STEPS, samePoint } from '../model/board.js';
import { clamp, nearestWithin } from '../model/numbers.js';
import {
  costToPaint,
  cursor,
  ends,
  isBrush,
  moveCursor,
  moveEnd,
  paint,
  setWall,
  type Tool,
  toggleGoal,
} from '../state/editing.js';
import { choosePortalEnd, entrance } from '../state/linking.js';
import { cancel, commit, scene } from '../state/store.js';
import { centreOf } from './annotations.js';
import { BoardKeys } from './board-keys.js';
import { type Camera, distance, type Viewport } from './camera.js';
import type { Drag, Handlers } from './gestures.js';
import { portalEndAt } from './link-marks.js';

/** In pixels. */
const FINGER_REACH = 14;
/** In cells. A stroke is sampled this finely, so that a quick one leaves no gaps. */
const STROKE_STEP = 0.1;
/** In cells. A stroke changes a maze's wall only near its middle, so it leaves the walls that it crosses alone. */
const WALL_REACH = 0.3;

export function boardHandlers(camera: Camera, currentTool: () => Tool): Handlers {
  const keys = new BoardKeys();
  return {
    grab(place, viewport, isFinger): Drag | undefined {
      const end = endAt(place, viewport, isFinger);
      return end >= 0 ? endDrag(scene.value.board, end, place) : toolDrag(currentTool(), place, viewport);
    },
    tap(place, viewport): void {
      const { board, goals } = scene.value;
      const cell = board.geometry.cellAt(place.x, place.y);
      // From afar, a goal's mark is larger than its cell.
      const pressed = (goals.length > 1 && goals[endAt(place, viewport) - 1]) || cell;
      moveCursor(cell);
      if (pressed && currentTool() === 'goal') toggleGoal(pressed);
      // A maze's wall is not changed by a tap on the mark beside it.
      const isOnMazeEnd = board.kind === 'maze' && cell && nearestWall(place, cell).gap > WALL_REACH;
      if (!isOnMazeEnd) toolDrag(currentTool(), place, viewport)?.end();
      commit();
    },
    hover(place, viewport): string | undefined {
      moveCursor(place && scene.value.board.geometry.cellAt(place.x, place.y));
      if (place && endAt(place, viewport) >= 0) return 'move';
      return cursor.value && currentTool() !== 'pan' ? 'crosshair' : undefined;
    },
    key(event, viewport): boolean {
      const isUsed = keys.press(event, currentTool());
      const at = cursor.value;
      if (isUsed && at) camera.reveal(viewport, scene.value.board.geometry.centre(at.x, at.y));
      return isUsed;
    },
    endKeys: () => keys.endStroke(),
  };
}

/** In pixels. */
export function endRadius({ scale }: Viewport): number {
  return clamp(scale * 0.46, 9, 13);
}

/** The end whose mark or cell is at a place, or -1. While a portal's exit is being chosen, no end can be moved. */
function endAt(place: Point, viewport: Viewport, isFinger: boolean = false): number {
  if (entrance.value) return -1;
  const { board } = scene.value;
  // The sides of a maze's cell belong to its walls.
  const inCell = viewport.scale * (board.kind === 'maze' ? 0.5 - WALL_REACH : 0.5);
  const reach = Math.max(endRadius(viewport), inCell, isFinger ? FINGER_REACH : 0);
  const gaps = ends().map((end) => distance(centreOf(board, viewport, end, unitSize()), viewport.toScreen(place)));
  return nearestWithin(gaps, reach);
}

function toolDrag(tool: Tool, place: Point, viewport: Viewport): Drag | undefined {
  const { board } = scene.value;
  const cell = board.geometry.cellAt(place.x, place.y);
  if (cell && tool === 'portal') return portalDrag(board, place, portalEndAt(place, viewport) ?? cell, viewport);
  if (!cell || !isBrush(tool)) return undefined;
  return board.kind === 'maze' ? wallStroke(board, place, cell, tool) : brushStroke(board, place, cell);
}

export function unitSize(): number {
  const { board, movement } = scene.value;
  return board.layout === 'square' ? movement.size : 1;
}

function endDrag(board: Board, end: number, from: Point): Drag {
  const { x, y } = ends()[end];
  const centre = board.geometry.centre(x, y);
  return {
    allowsTap: true,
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
      isDragged ||= distance(from, to) * scale > FINGER_REACH && !(cell && samePoint(cell, first));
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
