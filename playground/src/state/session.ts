/** What the page opens on, and keeping the user's work across reloads. */
import { batch, effect } from '@preact/signals';
import type { RoadProfile } from 'wayfast/roads';
import type { OpenOptions, Snapshot } from '../model/scene.js';
import { LINK_PREFIX, readLink, readScene, writeScene } from '../model/scene-file.js';
import { messageOf } from '../model/words.js';
import { loadEarlierScenes, offerBack, setAside } from './earlier-scenes.js';
import { clearNotice, report, whileBusy } from './notices.js';
import { openFiles, openSnapshot } from './opening.js';
import { currentSnapshot, isPlaying } from './playback.js';
import { readStored, writeStored } from './storage.js';
import { past, pending, scene } from './store.js';

const SAVE_DELAY_MS = 400;

let isRestored = false;

/** What `wayfast play` was given. A static site's copy lists no files. */
interface Given {
  readonly files: readonly { readonly name: string; readonly address: string }[];
  /** Changes whenever the files or the options do. */
  readonly stamp?: string;
  readonly options?: OpenOptions;
  readonly profile?: RoadProfile;
}

/** Restores the last scene. A link or a given file then replaces it, which sets it aside. */
export async function resume(): Promise<void> {
  const saved = readStored('sessionStorage', 'scene') ?? readStored('localStorage', 'scene');
  isRestored = saved !== undefined && (await restore(saved));
  void loadEarlierScenes();
  keepSaving();
  window.onhashchange = () => {
    clearNotice();
    return followLink();
  };
  const isLinked = location.hash.startsWith(LINK_PREFIX);
  await followLink();
  // JSON writes a wall's infinite cost as null.
  const given: Given = JSON.parse(await (await fetchOwn('given.json')).text(), (_, value) => value ?? Infinity);
  const isNew = given.stamp !== undefined && given.stamp !== readStored('sessionStorage', 'given');
  if (isNew && !isLinked) await openGiven(given);
  if (given.stamp) writeStored('sessionStorage', 'given', given.stamp);
}

/** The first example is not worth keeping. */
function hasOwnScene(): boolean {
  return isRestored || past.value.length > 0;
}

async function restore(saved: string): Promise<boolean> {
  try {
    const snapshot = await readScene(saved, 'The scene kept in this browser');
    batch(() => {
      openSnapshot(snapshot);
      past.value = [];
    });
    return true;
  } catch (error) {
    // It may be a newer release's, so it must outlast the saves that follow.
    const isKept = writeStored('localStorage', 'unread-scene', saved);
    report(messageOf(error) + (isKept ? ' Its text stays in local storage, as wayfast.unread-scene.' : ''));
    return false;
  }
}

async function followLink(): Promise<void> {
  const link = location.hash;
  if (!link.startsWith(LINK_PREFIX)) return;
  // With the link left in the address, a reload would throw away the edits made since.
  history.replaceState(null, '', location.pathname + location.search);
  await readLink(link).then(openLinked, report);
}

async function openLinked(linked: Snapshot): Promise<void> {
  const own = currentSnapshot();
  const losesScene = hasOwnScene() && writeScene({ ...linked, scene: own.scene }) !== writeScene(linked);
  const earlier = losesScene ? await setAside(own) : undefined;
  openSnapshot(linked);
  if (losesScene) offerBack(earlier);
}

async function openGiven({ files, options, profile }: Given): Promise<void> {
  await whileBusy(`Opening ${files[0].name}…`, async () => {
    const fetched = files.map(async ({ name, address }) => new File([await (await fetchOwn(address)).blob()], name));
    if (hasOwnScene()) await setAside(currentSnapshot());
    await openFiles(await Promise.all(fetched), options, profile);
  });
}

async function fetchOwn(address: string): Promise<Response> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`The playground's server did not supply ${address} (${response.status}).`);
  return response;
}

/** Each tab keeps its own scene, and a new tab begins with the latest. */
function keepSaving(): void {
  let isFirst = true;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isUnsaved = false;
  let refused: unknown;

  function save(): void {
    if (!isUnsaved) return;
    const text = writeScene(currentSnapshot());
    writeStored('localStorage', 'scene', text);
    isUnsaved = !writeStored('sessionStorage', 'scene', text);
    if (!isUnsaved || refused === scene.value.board) return;
    refused = scene.value.board;
    report('The browser’s storage is full or switched off, so a reload would lose this scene. Save it with Share.');
  }

  effect(() => {
    currentSnapshot();
    const isSettled = !pending.value && !isPlaying.value;
    isUnsaved = !isFirst;
    isFirst = false;
    clearTimeout(timer);
    if (isSettled) timer = setTimeout(save, SAVE_DELAY_MS);
  });
  document.onvisibilitychange = save;
  window.onbeforeunload = (event) => {
    save();
    if (isUnsaved) event.preventDefault();
  };
}
