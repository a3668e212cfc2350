/** What the pointer and the keys do in the Game view. */
import type { Agent, Point } from 'wayfast';
import { type Arena, middleOf } from '../model/arena.js';
import { gameCursor, gameTool, selection, selectionBox, toggleBuilding, toggleDoor } from '../state/game.js';
import { type Camera, clamp, distance, type Viewport } from './camera.js';
import { ARROWS, type Drag, type Handlers } from './gestures.js';

/** In pixels. It makes a target 44 pixels wide, however small the map is drawn. */
const FINGER_REACH = 22;
/** In pixels. A finger slides a little during a tap. */
const TAP_SLOP = 10;
/** In cells, from a door's middle. */
const DOOR_REACH = 1.8;

export function arenaHandlers(arena: Arena, camera: Camera): Handlers {
  return {
    grab: (place, viewport) => press(arena, place, viewport),
    hover(place, viewport): string {
      gameCursor.value = place && cellAt(place);
      if (place && gameTool.value === 'lead') arena.aimAt(cellAt(place));
      return place && doorAt(arena, place, FINGER_REACH / viewport.scale) !== undefined ? 'pointer' : 'crosshair';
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

/** The nearest door within reach. The Build tool leaves doors alone, so that it can build beside them. */
function doorAt({ doors }: Arena, place: Point, reach: number): number | undefined {
  const gaps = doors.map((cells) => distance(middleOf(cells[cells.length >> 1]), place));
  const least = Math.min(...gaps);
  return gameTool.value !== 'build' && least <= Math.max(reach, DOOR_REACH) ? gaps.indexOf(least) : undefined;
}

function unitAt({ agents }: Arena, place: Point, reach: number): Agent | undefined {
  const gaps = agents.units.map((unit) => distance(middleOf(unit), place) - unit.radius);
  const least = Math.min(...gaps);
  return least <= reach ? agents.units[gaps.indexOf(least)] : undefined;
}

function press(arena: Arena, from: Point, { scale }: Viewport): Drag {
  const selectedBefore = selection.value;
  let last = from;
  let isDragged = false;
  return {
    move(to): void {
      last = to;
      isDragged ||= distance(from, to) * scale > TAP_SLOP;
      if (!isDragged) return;
      gameCursor.value = cellAt(to);
      if (gameTool.value === 'lead') arena.aimAt(cellAt(to));
      if (gameTool.value === 'select') selectBox(arena, from, to);
    },
    end(): void {
      selectionBox.value = undefined;
      if (!isDragged) tap(arena, from, FINGER_REACH / scale);
      else if (gameTool.value === 'build') toggleBuilding(arena, cellAt(last));
    },
    cancel(): void {
      selectionBox.value = undefined;
      selection.value = selectedBefore;
    },
  };
}

/** `reach` is how many cells the tap may miss by. */
function tap(arena: Arena, place: Point, reach: number): void {
  const door = doorAt(arena, place, reach);
  if (door !== undefined) toggleDoor(door);
  else if (gameTool.value === 'lead') arena.aimAt(cellAt(place));
  else if (gameTool.value === 'build') toggleBuilding(arena, cellAt(place));
  else selectOrSend(arena, place, reach);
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
  if (key === 'Enter') tap(arena, middleOf(target), Infinity);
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
  else if (key === 'Enter' || key === ' ') tap(arena, middleOf(at), 0);
  else if (isSelecting && key.toLowerCase() === 'a') selection.value = agents.units;
  else if (isSelecting && key === 'Escape') selection.value = [];
  else if (!(key in ARROWS)) return false;
  if (!isBoxing) selectionBox.value = undefined;
  gameCursor.value = to;
  return true;
}
