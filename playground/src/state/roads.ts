/** Keeps the worker's network, and the searches on it, in step with the scene. */
import { batch, computed, signal } from '@preact/signals';
import { proxy } from 'comlink';
import type { Point } from 'wayfast';
import type { RoadProfile } from 'wayfast/roads';
import {
  isOnDrawing,
  type NetworkSource,
  type OpenedNetwork,
  type RouteQuery,
  type RouteSearches,
} from '../model/network.js';
import { filesWorker } from '../workers/clients.js';
import { report } from './notices.js';
import { show, view } from './playback.js';
import { findSource, isSourceOf, keepSource } from './road-files.js';
import { scrollToMap } from './scrolling.js';
import { change, scene } from './store.js';

interface Shown extends OpenedNetwork {
  readonly source: NetworkSource | undefined;
  readonly profile: RoadProfile;
}

/** One job at a time changes or asks about the worker's network. */
let queue: Promise<unknown> = Promise.resolve();
let isPrepared = false;

export const shown = signal<Shown | undefined>();
export const routeSearches = signal<(RouteSearches & RouteQuery) | undefined>();
/** From 0 to 1 while the hierarchy is being built. */
export const preparation = signal(0);

/** The scene's file, if the browser no longer has it or never did. */
export const missingFile = signal<string | undefined>();

/** The first of two clicks. */
export const newStart = signal<Point | undefined>();
/** Whether the next click adds a stop. */
export const isAddingStop = signal(false);

export const routeEnds = computed(() => scene.value.roads.ends ?? shown.value?.drawing?.suggestedEnds);

/** Whether the network is the one that the scene asks for. */
export const isLoaded = computed(() => {
  const { roads } = scene.value;
  return shown.value?.profile === roads.profile && isSourceOf(roads, shown.value.source);
});

/** Whether the searches are those that the scene asks for. */
export const isAnswered = computed(() => {
  const [searches, { stops, isochrones }] = [routeSearches.value, scene.value.roads];
  return searches?.ends === routeEnds.value && searches?.stops === stops && searches?.isochrones === isochrones;
});

const wanted = computed(() => (view.value === 'roads' ? scene.value.roads : undefined));

export function stopChoosing(): void {
  newStart.value = undefined;
  isAddingStop.value = false;
}

export function startRouting(): void {
  wanted.subscribe(() => enqueue(catchUp).catch(report));
}

/** Returns what the user should be told. */
export function openNetworkFiles(given: NetworkSource, profile: RoadProfile): Promise<string[]> {
  return enqueue(async () => {
    const source = await filesWorker().copyFiles(given);
    const { name: file, fingerprint } = source;
    const { roads } = scene.value;
    const isAwaited = roads.file === file && !(await findSource(roads));
    const { drawing } = await load(source, profile);
    // The file that a scene waits for may be a newer extract of the same place.
    const keepsEnds =
      roads.fingerprint === fingerprint ||
      (isAwaited && (!drawing || roads.ends?.some((end) => isOnDrawing(drawing, end))));
    const keeping = keepSource(source);
    batch(() => {
      change({ roads: { ...(keepsEnds && roads), file, fingerprint, profile } });
      show('roads');
    });
    scrollToMap();
    return (await keeping) ? [] : [`The browser has no room to keep ${file}. After a reload, open it again.`];
  });
}

function enqueue<Value>(job: () => Promise<Value>): Promise<Value> {
  const done = queue.then(job);
  queue = done.catch(() => undefined);
  return done;
}

async function load(source: NetworkSource | undefined, profile: RoadProfile): Promise<OpenedNetwork> {
  const opened = await filesWorker().openNetwork(source, profile);
  replaceNetwork({ source, profile, ...opened });
  return opened;
}

function replaceNetwork(next: Shown | undefined, missing?: string): void {
  isPrepared = false;
  batch(() => {
    shown.value = next;
    missingFile.value = missing;
    routeSearches.value = undefined;
    preparation.value = 0;
  });
}

async function catchUp(): Promise<void> {
  const roads = wanted.value;
  if (!roads) return;
  const source = await findSource(roads);
  if (roads.file !== undefined && !source) return replaceNetwork(undefined, roads.file);
  const before = shown.value;
  if (!before || before.source !== source || before.profile !== roads.profile) {
    await load(source, roads.profile).catch((error) => {
      replaceNetwork(undefined, roads.file);
      throw error;
    });
  }
  if (!shown.value?.drawing) return;
  if (!isAnswered.value) await explore();
  if (isPrepared) return;
  const onProgress = (fraction: number): void => {
    preparation.value = fraction;
  };
  await filesWorker().prepareNetwork(proxy(onProgress));
  isPrepared = true;
  await explore();
}

async function explore(): Promise<void> {
  const ends = routeEnds.value;
  if (!ends) return;
  const query = { ends, stops: scene.value.roads.stops, isochrones: scene.value.roads.isochrones };
  routeSearches.value = { ...(await filesWorker().exploreNetwork(query)), ...query };
}
