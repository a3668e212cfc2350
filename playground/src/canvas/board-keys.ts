/** What the keys do on a map. */
import { batch } from '@preact/signals';
import type { MazeSide, Point } from 'wayfast';
import { MAZE_SIDES, STEPS, samePoint } from '../model/board.js';
import { clamp } from '../model/numbers.js';
import {
  costToPaint,
  cursor,
  isBrush,
  moveCursor,
  moveEnd,
  paint,
  setWall,
  type Tool,
  toggleGoal,
} from '../state/editing.js';
import { choosePortalEnd, entrance } from '../state/linking.js';
import { commit, scene } from '../state/store.js';
import { ARROWS } from './gestures.js';

export class BoardKeys {
  /** It outlasts Shift, so that a stroke that is taken up again does not begin on its own wall and erase. */
  private brush: { readonly tool: Tool; readonly cost: number; readonly at: Point } | undefined;
  private isStroking = false;

  /** Says whether it used the key. */
  press(event: KeyboardEvent, tool: Tool): boolean {
    if (event.key === 'Shift') return false;
    const { board, start } = scene.value;
    const at = cursor.value && board.contains(cursor.value) ? cursor.value : start;
    const arrow = ARROWS[event.key];
    if (arrow && event.shiftKey && isBrush(tool) && board.kind === 'grid') {
      this.extendStroke(tool, at, stepFrom(at, arrow));
      return true;
    }
    this.endStroke();
    this.brush = undefined;
    const isUsed = pressOnce(event, tool, at);
    if (isUsed) commit();
    return isUsed;
  }

  endStroke(): void {
    if (this.isStroking) commit();
    this.isStroking = false;
  }

  private extendStroke(tool: Tool, from: Point, to: Point): void {
    const { brush } = this;
    const isSameBrush = brush?.tool === tool && samePoint(brush.at, from);
    const cost = isSameBrush && (this.isStroking || tool === 'wall') ? brush.cost : costToPaint(from);
    batch(() => {
      paint(from, cost);
      paint(to, cost);
      moveCursor(to);
    });
    this.brush = { tool, cost, at: to };
    this.isStroking = true;
  }
}

function stepFrom({ x, y }: Point, arrow: Point): Point {
  const { width, height } = scene.value.board;
  return { x: clamp(x + arrow.x, 0, width - 1), y: clamp(y + arrow.y, 0, height - 1) };
}

function pressOnce({ key, shiftKey, repeat }: KeyboardEvent, tool: Tool, at: Point): boolean {
  const { board, goals } = scene.value;
  const arrow = ARROWS[key];
  const changesWall = arrow && shiftKey && isBrush(tool);
  const usesTool = (key === 'Enter' || key === ' ') && tool !== 'pan';
  // A key that is held down would switch one cell on and off.
  if (repeat && (changesWall || usesTool)) return true;
  if (changesWall) {
    const side = MAZE_SIDES.find((each) => samePoint(STEPS[each], arrow)) as MazeSide;
    setWall(at, side, tool !== 'erase' && !board.hasWall(at, side));
    moveCursor(at);
  } else if (arrow) moveCursor(stepFrom(at, arrow));
  else if (key.toLowerCase() === 's') moveEnd(0, at);
  else if (key.toLowerCase() === 'g') moveEnd(goals.length, at);
  else if (key === 'Escape' && entrance.value) entrance.value = undefined;
  else if (usesTool && tool === 'goal') toggleGoal(at);
  else if (usesTool && tool === 'portal') choosePortalEnd(at);
  else if (usesTool && board.kind === 'grid') paint(at, costToPaint(at));
  else return false;
  return true;
}
