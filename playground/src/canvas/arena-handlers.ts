/** What the pointer and the keys do in the Game view. */
import type { Agent, Point } from 'wayfast';
import { type Arena, middleOf } from '../model/arena.js';
import { samePoint } from '../model/board.js';
import { clamp, nearestWithin } from '../model/numbers.js';
import { gameCursor, gameTool, selection, selectionBox, toggleBuilding, toggleDoor } from '../state/game.js';
import { type Camera, distance, type Viewport } from './camera.js';
import { ARROWS, type Drag, type Handlers } from './gestures.js';

/** In pixels. It makes a target 44 pixels wide, however small the map is drawn. */
const FINGER_REACH = 22;
/** In pixels. A finger slides a little during a tap. */
const TAP_SLOP = 10;
/** In cells, from a door's middle. */
const DOOR_REACH = 1.8;
/** In pixels, from the line along a door: how far a finger may miss it where the floor takes taps too. */
const NARROW_REACH = 10;

/** How many cells a tap may miss by: anything, and a door whose surroundings take taps too. */
interface Reach {
  readonly wide: number;
  readonly narrow: number;
}

export function arenaHandlers(arena: Arena, camera: Camera): Handlers {
  return {
    grab: (place, viewport, isFinger) => press(arena, place, viewport, isFinger),
    hover(place, viewport): string {
      gameCursor.value = place && cellAt(place);
      if (place && gameTool.value === 'lead') arena.aimAt(cellAt(place));
      return place && doorAt(arena, place, reachOf(viewport, false)) !== undefined ? 'pointer' : 'crosshair';
    },
    key(event, viewport): boolean {
      const isLeading = gameTool.value === 'lead';
      const isUsed = isLeading ? leadByKey(arena, event.key) : pointByKey(arena, event);
      const cell = isLeading ? arena.target : gameCursor.value;
      if (isUsed && cell) camera.reveal(viewport, middleOf(cell));
      return isUsed;
    },
  };
}

function cellAt({ x, y }: Point): Point {
  return { x: Math.floor(x), y: Math.floor(y) };
}

function reachOf({ scale }: Viewport, isFinger: boolean): Reach {
  return { wide: FINGER_REACH / scale, narrow: isFinger ? NARROW_REACH / scale : 0 };
}

/**
 * The nearest door within reach. Where a tap could also be an order or select a unit, the door takes only itself and the
 * wall beside it. The Build tool leaves doors alone, so that it can build beside them.
 */
function doorAt(arena: Arena, place: Point, { wide, narrow }: Reach): number | undefined {
  const { doors, grid, board } = arena;
  const gaps = doors.map((cells) => distance(middleOf(cells[cells.length >> 1]), place));
  const door = nearestWithin(gaps, Math.max(wide, DOOR_REACH));
  if (gameTool.value === 'build' || door < 0) return undefined;
  const isContested = gameTool.value === 'select' && (selection.value.length > 0 || unitAt(arena, place, 0));
  const cell = cellAt(place);
  const isOnWall = board.contains(cell) && grid.costAt(cell.x, cell.y) === Infinity;
  const isOnDoor = doors[door].some((part) => samePoint(part, cell) || distance(middleOf(part), place) <= narrow);
  return !isContested || isOnWall || isOnDoor ? door : undefined;
}

function unitAt({ agents }: Arena, place: Point, reach: number): Agent | undefined {
  const gaps = agents.units.map((unit) => distance(middleOf(unit), place) - unit.radius);
  return agents.units[nearestWithin(gaps, reach)];
}

function press(arena: Arena, from: Point, viewport: Viewport, isFinger: boolean): Drag {
  const selectedBefore = selection.value;
  let last = from;
  let isDragged = false;
  return {
    move(to): void {
      last = to;
      isDragged ||= distance(from, to) * viewport.scale > TAP_SLOP;
      if (!isDragged) return;
      gameCursor.value = cellAt(to);
      if (gameTool.value === 'lead') arena.aimAt(cellAt(to));
      if (gameTool.value === 'select') selectBox(arena, from, to);
    },
    end(): void {
      selectionBox.value = undefined;
      if (!isDragged) tap(arena, from, reachOf(viewport, isFinger));
      else if (gameTool.value === 'build') toggleBuilding(arena, cellAt(last));
    },
    cancel(): void {
      selectionBox.value = undefined;
      selection.value = selectedBefore;
    },
  };
}

function tap(arena: Arena, place: Point, reach: Reach): void {
  const door = doorAt(arena, place, reach);
  if (door !== undefined) toggleDoor(door);
  else if (gameTool.value === 'lead') arena.aimAt(cellAt(place));
  else if (gameTool.value === 'build') toggleBuilding(arena, cellAt(place));
  else selectOrSend(arena, place, reach.wide);
}

/** While units are selected, only a direct hit selects another. Otherwise they could not be sent near one. */
function selectOrSend(arena: Arena, place: Point, reach: number): void {
  const unit = unitAt(arena, place, selection.value.length > 0 ? 0 : reach);
  if (unit && !selection.value.includes(unit)) selection.value = [unit];
  else arena.send(selection.value, cellAt(place));
}

function selectBox({ agents }: Arena, from: Point, to: Point): void {
  const isBetween = (unit: Agent, axis: 'x' | 'y'): boolean =>
    Math.abs(middleOf(unit)[axis] - (from[axis] + to[axis]) / 2) <= Math.abs(from[axis] - to[axis]) / 2 + unit.radius;
  selectionBox.value = [from, to];
  selection.value = agents.units.filter((unit) => isBetween(unit, 'x') && isBetween(unit, 'y'));
}

function leadByKey(arena: Arena, key: string): boolean {
  const { target, grid } = arena;
  const arrow = ARROWS[key];
  // The target hops over walls and buildings.
  for (let hop = 1; arrow && hop < grid.width && arena.target === target; hop++) {
    arena.aimAt({ x: target.x + arrow.x * hop, y: target.y + arrow.y * hop });
  }
  if (key === 'Enter') tap(arena, middleOf(target), { wide: Infinity, narrow: 0 });
  return arrow !== undefined || key === 'Enter';
}

function pointByKey(arena: Arena, { key, shiftKey }: KeyboardEvent): boolean {
  const { board, agents } = arena;
  const at = gameCursor.value && board.contains(gameCursor.value) ? gameCursor.value : arena.target;
  const { x, y } = ARROWS[key] ?? { x: 0, y: 0 };
  const to = { x: clamp(at.x + x, 0, board.width - 1), y: clamp(at.y + y, 0, board.height - 1) };
  const isSelecting = gameTool.value === 'select';
  const isBoxing = isSelecting && shiftKey && key in ARROWS;
  if (isBoxing) selectBox(arena, selectionBox.value?.[0] ?? middleOf(at), middleOf(to));
  else if (key === 'Enter' || key === ' ') tap(arena, middleOf(at), { wide: 0, narrow: 0 });
  else if (isSelecting && key.toLowerCase() === 'a') selection.value = agents.units;
  else if (isSelecting && key === 'Escape') selection.value = [];
  else if (!(key in ARROWS)) return false;
  if (!isBoxing) selectionBox.value = undefined;
  gameCursor.value = to;
  return true;
}
