/** Scenes that a link or a given file replaced. Undo brings one back too, but not after a reload. */
import { signal } from '@preact/signals';
import type { Snapshot } from '../model/scene.js';
import { readScene, writeScene } from '../model/scene-file.js';
import { showNotes, whileBusy } from './notices.js';
import { openSnapshot } from './opening.js';
import { currentSnapshot } from './playback.js';
import { readRecord, updateRecord } from './storage.js';

const KEY = 'earlier-scenes';
const MOST_KEPT = 10;

export interface EarlierScene {
  readonly name: string;
  /** When it was replaced. */
  readonly time: number;
  readonly text: string;
}

/** The latest first. */
export const earlierScenes = signal<readonly EarlierScene[]>([]);

export async function loadEarlierScenes(): Promise<void> {
  earlierScenes.value = (await readRecord<EarlierScene[]>(KEY)) ?? [];
}

/** Undefined if the browser cannot keep it. `leaving` is taken off the list. */
export async function setAside(snapshot: Snapshot, leaving?: EarlierScene): Promise<EarlierScene | undefined> {
  const earlier = { name: snapshot.scene.name, time: Date.now(), text: writeScene(snapshot) };
  const isKept = ({ text }: EarlierScene): boolean => text !== earlier.text && text !== leaving?.text;
  const withIt = (kept: EarlierScene[] = []): EarlierScene[] => [earlier, ...kept.filter(isKept)].slice(0, MOST_KEPT);
  if (!(await updateRecord(KEY, withIt))) return undefined;
  await loadEarlierScenes();
  return earlier;
}

/** Swaps it with the scene in view. */
export function bringBack(earlier: EarlierScene): Promise<void> {
  return whileBusy(`Opening ${earlier.name}…`, async () => {
    const snapshot = await readScene(earlier.text, 'The earlier scene');
    await setAside(currentSnapshot(), earlier);
    openSnapshot(snapshot);
  });
}

export function offerBack(earlier: EarlierScene | undefined): void {
  if (!earlier) showNotes(['The link replaced your scene, and the browser could not keep it. Undo brings it back.']);
  else {
    const sentence = `The link replaced your scene, “${earlier.name}”. It is kept under Earlier scenes in the Map view.`;
    showNotes([sentence], { label: 'Bring it back', run: () => bringBack(earlier) });
  }
}
