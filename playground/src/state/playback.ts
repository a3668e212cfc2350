/** Which view is showing, and how far its search has been played. */
import { batch, computed, signal, untracked } from '@preact/signals';
import type { Scene, Snapshot, ViewName } from '../model/scene.js';
import { clearNotice } from './notices.js';
import { scene } from './store.js';

const READING_INTERVAL_MS = 150;

export const view = signal<ViewName>('map');
/** Undefined is the end, however long the search turns out to be. */
export const step = signal<number | undefined>();
export const isPlaying = signal(false);

export function seek(to: number | undefined): void {
  batch(() => {
    isPlaying.value = false;
    step.value = to;
  });
}

export function playFromStart(): void {
  batch(() => {
    step.value = 0;
    isPlaying.value = true;
  });
}

/** What each view's steps count. A place in a search is kept only while that stays the same. */
const SUBJECTS: Partial<Record<ViewName, keyof Scene>> = {
  steps: 'board',
  compare: 'board',
  graph: 'graph',
  mesh: 'mesh',
  roads: 'roads',
  puzzle: 'puzzle',
};

const placesLeft = new Map<ViewName, { readonly subject: unknown; readonly step: number | undefined }>();

function subjectOf(name: ViewName): unknown {
  return SUBJECTS[name] && scene.value[SUBJECTS[name]];
}

/** Shows a view at the step where the user left it. */
export function returnTo(name: ViewName): void {
  if (name === view.value) return;
  const left = placesLeft.get(name);
  batch(() => {
    show(name);
    if (left && left.subject === subjectOf(name)) seek(left.step);
  });
}

/** Shows a view with its search as it first appears. */
export function show(name: ViewName): void {
  placesLeft.set(view.value, { subject: subjectOf(view.value), step: step.value });
  batch(() => {
    view.value = name;
    clearNotice();
    seek(name === 'steps' || name === 'graph' || name === 'puzzle' ? 0 : undefined);
  });
}

export function stepWithin(length: number): number {
  return Math.min(step.value ?? length, length);
}

/** Changes with the step, but while playing no faster than words and tables can be read. */
const throttledStep = computed(() => {
  const at = step.value;
  return isPlaying.value ? `beat ${Math.floor(performance.now() / READING_INTERVAL_MS)}` : at;
});

/** The current step, for text and tables. It makes them redraw only when `throttledStep` changes. */
export function stepToRead(length: number): number {
  void throttledStep.value;
  return untracked(() => stepWithin(length));
}

export function currentSnapshot(): Snapshot {
  return { scene: scene.value, view: view.value, step: step.value };
}
