/** Keeps the worker's network, and the searches on it, in step with the scene. */
import { batch, computed, signal } from '@preact/signals';
import { proxy } from 'comlink';
import { get, set } from 'idb-keyval';
import type { RoadProfile } from 'wayfast/roads';
import type { Drawing, NetworkSource, RouteQuery, RouteSearches } from '../model/network.js';
import { filesWorker } from '../workers/clients.js';
import { report } from './notices.js';
import { show, view } from './playback.js';
import { change, scene } from './store.js';

/** Only the last is kept in the browser's database, as an extract can be large. */
const LAST_SOURCE = 'wayfast.network';

interface Shown {
  readonly source: NetworkSource | undefined;
  readonly profile: RoadProfile;
  readonly drawing: Drawing;
}

const sources = new Map<string, NetworkSource>();
/** One job at a time changes or asks about the worker's network. */
let queue: Promise<unknown> = Promise.resolve();
let isPrepared = false;

export const shown = signal<Shown | undefined>();
export const routeSearches = signal<(RouteSearches & RouteQuery) | undefined>();
/** From 0 to 1 while the hierarchy is being built. */
export const preparation = signal(0);

/** A scene names its road file but does not hold it. */
export const missingFile = signal<string | undefined>();

export const routeEnds = computed(() => scene.value.roads.ends ?? shown.value?.drawing.suggestedEnds);

/** Whether the searches are those that the scene asks for. */
export const isAnswered = computed(() => {
  const [searches, { stops, isochrones }] = [routeSearches.value, scene.value.roads];
  return searches?.ends === routeEnds.value && searches?.stops === stops && searches?.isochrones === isochrones;
});

const wanted = computed(() => (view.value === 'roads' ? scene.value.roads : undefined));

export function startRouting(): void {
  wanted.subscribe(() => enqueue(catchUp).catch(report));
}

/** Returns what the user should be told. */
export function openNetworkFiles(source: NetworkSource, profile: RoadProfile): Promise<string[]> {
  return enqueue(async () => {
    await load(source, profile);
    sources.set(source.name, source);
    const { roads } = scene.value;
    batch(() => {
      change({ roads: { ...(roads.file === source.name && roads), file: source.name, profile } });
      show('roads');
    });
    return set(LAST_SOURCE, source).then(
      () => [],
      () => [`The browser has no room to keep ${source.name}. After a reload, open it again.`],
    );
  });
}

function enqueue<Value>(job: () => Promise<Value>): Promise<Value> {
  const done = queue.then(job);
  queue = done.catch(() => undefined);
  return done;
}

async function load(source: NetworkSource | undefined, profile: RoadProfile): Promise<void> {
  const drawing = await filesWorker().openNetwork(source, profile);
  isPrepared = false;
  batch(() => {
    shown.value = { source, profile, drawing };
    routeSearches.value = undefined;
    preparation.value = 0;
  });
}

async function sourceNamed(name: string): Promise<NetworkSource | undefined> {
  const kept = sources.get(name) ?? (await get<NetworkSource>(LAST_SOURCE).catch(() => undefined));
  if (kept?.name === name) sources.set(name, kept);
  return sources.get(name);
}

async function catchUp(): Promise<void> {
  if (!wanted.value) return;
  const { file, profile } = wanted.value;
  const source = file === undefined ? undefined : await sourceNamed(file);
  if (file !== undefined && !source) {
    shown.value = undefined;
    missingFile.value = file;
    return;
  }
  missingFile.value = undefined;
  const before = shown.value;
  if (!before || before.source !== source || before.profile !== profile) {
    await load(source, profile).catch((error) => {
      if (before) change({ roads: { file: before.source?.name, profile: before.profile } });
      throw error;
    });
  }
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
