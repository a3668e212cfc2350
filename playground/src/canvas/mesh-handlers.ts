/** What the pointer and the keys do in the Mesh view. */
import type { Point } from 'wayfast';
import { boxBetween, FLOOR_SIZE, isOn, MAX_CORNERS, type MeshSettings, onFloor, shifted } from '../model/mesh-level.js';
import { nearestWithin } from '../model/numbers.js';
import {
  adjustLevel,
  changeLevel,
  draft,
  finishDraft,
  isUsingKeys,
  level,
  meshCursor,
  meshTool,
} from '../state/mesh.js';
import { ChangeRun, cancel, commit } from '../state/store.js';
import { type Camera, distance, type Viewport } from './camera.js';
import { ARROWS, type Drag, type Handlers } from './gestures.js';

/** In pixels: how far a finger may miss an end, and a corner or an obstacle. */
const END_REACH = 22;
const REACH = 10;
/** In the map's units. It is less than one press of an arrow. */
const KEY_REACH = 0.5;
const MIDDLE = { x: FLOOR_SIZE.width / 2, y: FLOOR_SIZE.height / 2 };

/** An obstacle is carried for as long as Shift is held. */
const carrying = new ChangeRun();

export function meshHandlers(camera: Camera): Handlers {
  return {
    grab,
    tap: (place, { scale }) => tap(onFloor(place), REACH / scale),
    hover(place, { scale }): string | undefined {
      isUsingKeys.value = false;
      meshCursor.value = place && onFloor(place);
      if (place && endAt(place, END_REACH / scale) >= 0) return 'move';
      if (meshTool.value === 'box' || meshTool.value === 'polygon') return 'crosshair';
      if (!place || obstacleAt(place, REACH / scale) < 0) return undefined;
      return meshTool.value === 'move' ? 'move' : 'pointer';
    },
    key(event, viewport): boolean {
      const cursor = meshCursor.value ?? MIDDLE;
      if (!pressKey(event, cursor)) return false;
      isUsingKeys.value = true;
      meshCursor.value ??= cursor;
      camera.reveal(viewport, meshCursor.value);
      return true;
    },
    endKeys: () => carrying.end(),
  };
}

/** While an obstacle is being drawn, a corner may go beside an end. */
function endAt(place: Point, reach: number): number {
  const gaps = level.value.ends.map((end) => distance(end, place));
  return draft.value.length === 0 ? nearestWithin(gaps, reach) : -1;
}

function obstacleAt(place: Point, reach: number): number {
  const { obstacles } = level.value;
  const hit = obstacles.findLastIndex((ring) => isOn(ring, place, 0));
  return hit >= 0 ? hit : obstacles.findLastIndex((ring) => isOn(ring, place, reach));
}

function withEnd(end: number, place: Point): Pick<MeshSettings, 'ends'> {
  const [start, goal] = level.value.ends;
  return { ends: end === 0 ? [onFloor(place), goal] : [start, onFloor(place)] };
}

function grab(from: Point, { scale }: Viewport): Drag | undefined {
  const end = endAt(from, END_REACH / scale);
  if (end >= 0) return { allowsTap: true, move: (to) => adjustLevel(withEnd(end, to)), end: commit, cancel };
  if (meshTool.value === 'box') return dragBox(onFloor(from), REACH / scale);
  const { obstacles } = level.value;
  const held = meshTool.value === 'move' ? obstacleAt(from, REACH / scale) : -1;
  if (held < 0) return undefined;
  const move = ({ x, y }: Point): void =>
    adjustLevel({ obstacles: obstacles.with(held, shifted(obstacles[held], { x: x - from.x, y: y - from.y })) });
  return { move, end: commit, cancel };
}

/** A press that stays within reach is a tap. */
function dragBox(from: Point, reach: number): Drag {
  let corner: Point | undefined;
  return {
    move(to): void {
      if (!corner && distance(from, to) <= reach) return;
      corner = onFloor(to);
      draft.value = [from];
      meshCursor.value = corner;
    },
    end: () => (corner ? finishDraft(boxBetween(from, corner)) : tap(from, reach)),
    cancel: () => (draft.value = []),
  };
}

function tap(place: Point, reach: number): void {
  const corners = draft.value;
  meshCursor.value = place;
  if (meshTool.value === 'erase') erase(obstacleAt(place, reach));
  else if (meshTool.value === 'move') return;
  else if (corners.length === 0) draft.value = [place];
  else if (meshTool.value === 'box') finishDraft(boxBetween(corners[0], place));
  else if ([corners[0], corners[corners.length - 1]].some((end) => distance(end, place) <= reach)) finishDraft(corners);
  else if (corners.length + 1 === MAX_CORNERS) finishDraft([...corners, place]);
  else draft.value = [...corners, place];
}

function erase(obstacle: number): void {
  if (obstacle >= 0) changeLevel({ obstacles: level.value.obstacles.toSpliced(obstacle, 1) });
}

function pressKey({ key, shiftKey }: KeyboardEvent, cursor: Point): boolean {
  const { obstacles } = level.value;
  const arrow = ARROWS[key];
  const end = ['s', 'g'].indexOf(key.toLowerCase());
  const under = obstacleAt(cursor, KEY_REACH);
  if (arrow) {
    if (shiftKey && under >= 0) {
      carrying.add(() => adjustLevel({ obstacles: obstacles.with(under, shifted(obstacles[under], arrow)) }));
    }
    meshCursor.value = onFloor({ x: Math.round(cursor.x) + arrow.x, y: Math.round(cursor.y) + arrow.y });
  } else if (key === 'Enter') tap(cursor, KEY_REACH);
  else if (key === 'Escape') draft.value = [];
  else if (key === 'Delete' || key === 'Backspace') erase(under);
  else if (end >= 0) changeLevel(withEnd(end, cursor));
  else return false;
  return true;
}
