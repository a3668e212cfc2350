/** The network that the Roads view is showing, and the searches on it. */
import { type Graph, type Point, PreparedMap, WayfastError } from 'wayfast';
import { RoadNetwork, type RoadProfile, readRoads } from 'wayfast/roads';
import { ROAD_PROFILES } from '../../../src/roads/names.js';
import {
  type Drawing,
  type Exploration,
  type NetworkSource,
  type OpenedNetwork,
  type Projection,
  project,
  type RouteQuery,
  type RouteSearches,
  SEARCH_KINDS,
  type SearchKind,
} from '../model/network.js';
import { loadWithNeighbours, plainMap } from './read-files.js';
import type { Routable } from './routable.js';
import { routableGraph } from './routable-graph.js';
import { routableRoads } from './routable-roads.js';
import { bestTimes } from './timing.js';
import { town } from './town.js';

const LONGER_SIDE = 1000;
/** Room for the names of the outermost nodes, as a share of the longer side. */
const LABEL_MARGIN = 0.07;
const TIMING_MS = 15;
/** How far in from the network's two ends to try the first start and goal, until a route joins them. */
const END_SHARES = [0.1, 0.2, 0.3, 0.4];
/** A round network is crossed from the top left, as a page is read. */
const CLEARLY_LONGER = 1.25;

let current: { readonly network: Routable; readonly projection: Projection };

/** With no source, opens the town. A file that fails leaves the network as it was. */
export async function openNetwork(source: NetworkSource | undefined, profile: RoadProfile): Promise<OpenedNetwork> {
  let network: Routable;
  try {
    network = source
      ? await read(source, profile)
      : routableRoads(RoadNetwork.fromGeoJSON(town(), { profile }), undefined);
  } catch (error) {
    if (!(source && error instanceof WayfastError && error.details.option === 'profile')) throw error;
    return { fitting: await profilesFitting(source, profile) };
  }
  const drawing = draw(network);
  current = { network, projection: drawing.projection };
  return { drawing };
}

async function profilesFitting(source: NetworkSource, unfit: RoadProfile): Promise<RoadProfile[]> {
  const fitting: RoadProfile[] = [];
  for (const profile of ROAD_PROFILES) {
    if (profile !== unfit && (await read(source, profile).catch(() => undefined))) fitting.push(profile);
  }
  if (fitting.length > 0) return fitting;
  throw new WayfastError(
    'invalid-map',
    `${source.name} holds no roads or paths. Export the area again, with its ways.`,
  );
}

export function prepareNetwork(onProgress: (fraction: number) => void): void {
  current.network.prepare(onProgress);
}

export function exploreNetwork(query: RouteQuery): RouteSearches {
  const { network, projection } = current;
  const runSearch = network.between(...query.ends, query.stops);
  const searchKinds = SEARCH_KINDS.filter((searchKind) => searchKind !== 'prepared' || network.isPrepared);
  const times = bestTimes(
    searchKinds.map((searchKind) => () => runSearch(searchKind)),
    TIMING_MS,
  );
  function explore(searchKind: SearchKind, index: number): [SearchKind, Exploration] {
    const segments: number[] = [];
    const drawnAfter = [0];
    const { cost, expanded } = runSearch(searchKind, (way) => drawnAfter.push(addLine(segments, projection, way)));
    const drawn = { segments: Float32Array.from(segments), drawnAfter: Int32Array.from(drawnAfter) };
    return [searchKind, { cost, expanded, milliseconds: times[index], ...drawn }];
  }
  return {
    snaps: network.snap([query.ends[0], ...(query.stops ?? []), query.ends[1]]),
    guide: network.guide?.(query),
    journey: runSearch(searchKinds[searchKinds.length - 1]),
    explorations: Object.fromEntries(searchKinds.map(explore)),
  };
}

async function read({ name, files, options }: NetworkSource, profile: RoadProfile): Promise<Routable> {
  const file = files.find((other) => other.name === name) as File;
  const map = (await loadWithNeighbours(file, files, options))?.map;
  if (map) {
    return routableGraph(plainMap(map) as Graph, map instanceof PreparedMap ? (map as PreparedMap<Graph>) : undefined);
  }
  const isSaved = /\.wayfast$/i.test(name);
  const roads = await readRoads(file, isSaved ? { name } : { name, profile });
  return routableRoads(roads, isSaved ? roads.profile : undefined);
}

/** Returns the number of segments so far. */
function addLine(segments: number[], projection: Projection, line: readonly Point[]): number {
  const points = line.map((point) => project(projection, point));
  for (let end = 1; end < points.length; end++) {
    segments.push(points[end - 1].x, points[end - 1].y, points[end].x, points[end].y);
  }
  return segments.length / 4;
}

function draw(network: Routable): Drawing {
  const { kind, fixedProfile, prefer, aspect } = network;
  let [left, right, bottom, top] = [Infinity, -Infinity, Infinity, -Infinity];
  const junctions: Point[] = [];
  for (const { points } of network.lines()) {
    junctions.push(points[0], points[points.length - 1]);
    for (const { x, y } of points) {
      [left, right, bottom, top] = [Math.min(left, x), Math.max(right, x), Math.min(bottom, y), Math.max(top, y)];
    }
  }
  if (network.labels.length > 0) {
    const margin = LABEL_MARGIN * Math.max(right - left, top - bottom);
    [left, right, bottom, top] = [left - margin, right + margin, bottom - margin / 2, top + margin / 2];
  }
  const scale = LONGER_SIDE / (Math.max((right - left) * aspect, top - bottom) || 1);
  const projection = { left, top, scaleX: scale * aspect, scaleY: scale };
  const { x: width, y: height } = project(projection, { x: right, y: bottom });
  const streets: number[] = [];
  const highways: number[] = [];
  for (const { points, isHighway } of network.lines()) addLine(isHighway ? highways : streets, projection, points);
  return {
    kind,
    fixedProfile,
    prefer,
    width: Math.max(width, 1),
    height: Math.max(height, 1),
    projection,
    streets: Float32Array.from(streets),
    highways: Float32Array.from(highways),
    labels: network.labels.map(({ at, towards, ...label }) => ({
      ...label,
      at: project(projection, at),
      towards: towards && project(projection, towards),
    })),
    suggestedEnds: suggestEnds(network, junctions),
  };
}

/** Towards the two ends of whichever diagonal the network lies along. */
function suggestEnds(network: Routable, junctions: readonly Point[]): [Point, Point] {
  const { aspect } = network;
  const [falling, rising] = [-1, 1].map((slope) => {
    const along = junctions.toSorted((one, other) => (one.x - other.x) * aspect + (slope * (one.y - other.y)) / 2);
    const at = (share: number): Point => along[Math.floor(share * along.length)];
    const pairs = END_SHARES.map((share): [Point, Point] => [at(share), at(1 - share)]);
    const [from, to] = pairs[0];
    return { pairs, reach: (to.x - from.x) * aspect + (slope * (to.y - from.y)) / 2 };
  });
  const { pairs } = rising.reach > CLEARLY_LONGER * falling.reach ? rising : falling;
  return pairs.find(([from, to]) => network.between(from, to)('astar').cost < Infinity) ?? pairs[0];
}
