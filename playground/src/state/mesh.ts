/** The Mesh view's tools, what each does to the scene, and the worker's answer for it. */
import { computed, signal } from '@preact/signals';
import type { Point } from 'wayfast';
import { EXAMPLE_LEVEL, hasArea, MAX_OBSTACLES, type MeshSettings, type Ring } from '../model/mesh-level.js';
import type { MeshAnswer } from '../model/mesh-search.js';
import { meshWorker } from '../workers/clients.js';
import { report, warn } from './notices.js';
import { seek } from './playback.js';
import { adjust, commit, scene } from './store.js';

export type MeshTool = 'box' | 'polygon' | 'move' | 'erase';

export const meshTool = signal<MeshTool>('box');
export const showsPolygons = signal(true);
/** Where the pointer is, or where the keys have moved to. */
export const meshCursor = signal<Point | undefined>();
/** A pointer shows where it is by itself, but the keys need a mark. */
export const isUsingKeys = signal(false);
/** The corners so far of the obstacle that is being drawn. */
export const draft = signal<Ring>([]);
export const level = computed(() => scene.value.mesh ?? EXAMPLE_LEVEL);
/** The latest known, which may trail a drag. There is no answer for a level that failed. */
export const solved = signal<{ readonly level: MeshSettings; readonly answer?: MeshAnswer | undefined } | undefined>();

/** Part of a drag, until `commit`. */
export function adjustLevel(patch: Partial<MeshSettings>): void {
  seek(undefined);
  adjust({ mesh: { ...level.value, ...patch } });
}

export function changeLevel(patch: Partial<MeshSettings>): void {
  adjustLevel(patch);
  commit();
}

/** Ends the draft with this obstacle, unless it is only a line. */
export function finishDraft(ring: Ring): void {
  const { obstacles } = level.value;
  draft.value = [];
  if (!hasArea(ring)) return;
  if (obstacles.length < MAX_OBSTACLES) changeLevel({ obstacles: [...obstacles, ring] });
  else warn([`The Mesh view holds up to ${MAX_OBSTACLES} obstacles. Erase one first.`]);
}

let isAsking = false;

/** Levels that come and go while the worker is busy are skipped. */
export async function solveLevel(): Promise<void> {
  if (isAsking) return;
  isAsking = true;
  while (solved.value?.level !== level.value) {
    const asked = level.value;
    const answer = await meshWorker()
      .solve(asked)
      .catch((error) => void report(error));
    solved.value = { level: asked, answer };
  }
  isAsking = false;
}
