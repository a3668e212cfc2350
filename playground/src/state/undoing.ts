/** Undo and redo. All views share one history, so these switch to a view that shows the change. */
import { batch } from '@preact/signals';
import type { Scene, ViewName } from '../model/scene.js';
import { keysOf } from '../model/settings.js';
import { clearNotice } from './notices.js';
import { returnTo, view } from './playback.js';
import { future, moveUndoStep, past, scene } from './store.js';

const MAP_VIEWS = ['map', 'steps', 'compare'] as const;
const VIEWS_SHOWING: Readonly<Record<keyof Scene, readonly ViewName[]>> = {
  name: MAP_VIEWS,
  board: MAP_VIEWS,
  links: MAP_VIEWS,
  start: MAP_VIEWS,
  goals: MAP_VIEWS,
  method: MAP_VIEWS,
  movement: MAP_VIEWS,
  rival: ['compare'],
  cartesian: ['steps', 'compare'],
  shade: ['map'],
  watch: ['puzzle'],
  graph: ['graph'],
  puzzle: ['puzzle'],
  game: ['game'],
  mesh: ['mesh'],
  roads: ['roads'],
};

export function undo(): void {
  showing(() => moveUndoStep(past, future));
}

export function redo(): void {
  showing(() => moveUndoStep(future, past));
}

function showing(changeScene: () => void): void {
  const before = scene.value;
  const edits = before.board.edits.length;
  batch(() => {
    changeScene();
    const after = scene.value;
    const changed = keysOf(VIEWS_SHOWING).filter((part) => before[part] !== after[part]);
    if (before.board.edits.length > edits) changed.push('board');
    const views = changed.flatMap((part) => VIEWS_SHOWING[part]);
    if (views.length > 0 && !views.includes(view.value)) returnTo(views[0]);
    // A reader's notes are about a file that is no longer the one in view.
    if (before.board !== after.board || before.roads.file !== after.roads.file) clearNotice();
  });
}
