/** A prepared network in the `.wayfast` format: the sections of its graph, and beside them those of its roads. */
import type { Graph } from '../graph/graph.js';
import type { PreparedMap } from '../prepared/index.js';
import { preparedGraphFrom } from '../prepared/load.js';
import { jsonSection, readSaved, type SavedFile, type Sections, writeSaved } from '../prepared/saved-file.js';
import { Links } from './build/links.js';
import type { RoadData, RoadDetail } from './build/road-data.js';
import type { Ways } from './build/segments.js';
import { Snapper } from './build/snapper.js';
import { Turns } from './build/turns.js';
import { ROAD_PREFERENCES, ROAD_PROFILES } from './names.js';

export function saveRoads(data: RoadData, prepared: PreparedMap<Graph>): Uint8Array {
  const { profile, prefer, snapper, detail, zonePenalty } = data;
  const { firstPoints, points, heights, lengths, durations, costs } = data.links.arrays;
  return writeSaved('roads', {
    ...prepared.sections(),
    'roads.about': jsonSection({ profile, prefer, zonePenalty }),
    'roads.firstPoints': firstPoints,
    'roads.points': points,
    ...(heights.length > 0 && { 'roads.heights': heights }),
    'roads.lengths': lengths,
    'roads.durations': durations,
    ...(prefer !== 'fastest' && { 'roads.costs': costs }),
    'roads.firstEdges': data.firstEdges,
    'roads.nodePoints': data.nodePoints,
    'roads.pieces': data.components,
    'roads.standings': data.islandKinds,
    'roads.runs': snapper.runs,
    'roads.tree': snapper.treeBytes,
    ...(detail && detailSections(data, detail)),
  });
}

/** What version 2 adds. */
function detailSections({ links, laneEnds }: RoadData, { turns, nodeLanes, ways }: RoadDetail): Sections {
  return {
    'roads.traits': links.arrays.traits,
    'roads.waits': links.arrays.waits,
    'roads.segmentWays': links.arrays.segmentWays,
    'roads.ways': jsonSection(ways()),
    'roads.junctions': turns.junctions,
    'roads.delays': turns.delays,
    'roads.laneEnds': laneEnds,
    'roads.nodeLanes': nodeLanes,
  };
}

/** Every array is a view of the bytes given. */
export function loadRoads(bytes: Uint8Array): [RoadData, PreparedMap<Graph>] {
  const file = readSaved(bytes);
  const prepared = preparedGraphFrom(file);
  const { profile, prefer, zonePenalty = 0 } = (file.json('roads.about') ?? {}) as RoadData;
  const isPenalty = Number.isFinite(zonePenalty) && zonePenalty >= 0;
  if (!isPenalty || !ROAD_PROFILES.includes(profile) || ![...ROAD_PREFERENCES, 'custom'].includes(prefer)) {
    throw file.damaged('roads.about');
  }
  const graph = prepared.map;
  const components = file.int32('roads.pieces');
  const lengths = file.float64('roads.lengths');
  const [linkCount, pointCount] = [components.length, lengths.length];
  const durations = file.float64('roads.durations', 2 * pointCount);
  const hasDetail = file.has('roads.ways');
  const bytePairs = (name: string): Uint8Array =>
    hasDetail ? file.bytes(name, 2 * pointCount) : new Uint8Array(2 * pointCount);
  const links = new Links({
    firstPoints: file.offsets('roads.firstPoints', linkCount, pointCount),
    points: file.float64('roads.points', 2 * pointCount),
    heights: file.has('roads.heights') ? file.float64('roads.heights', pointCount) : new Float64Array(0),
    lengths,
    durations,
    costs: prefer === 'fastest' ? durations : file.float64('roads.costs', 2 * pointCount),
    traits: bytePairs('roads.traits'),
    waits: bytePairs('roads.waits'),
    segmentWays: hasDetail ? file.int32('roads.segmentWays', pointCount) : new Int32Array(0),
  });
  const firstEdges = file.offsets('roads.firstEdges', 2 * linkCount, graph.edgeCount);
  const data = {
    profile,
    prefer,
    graph,
    links,
    firstEdges,
    laneEnds: hasDetail
      ? indexesOrNone(file, 'roads.laneEnds', graph.nodeCount, 2 * linkCount)
      : firstHeads(graph, firstEdges),
    zonePenalty,
    detail: hasDetail ? detailIn(file, links, graph) : undefined,
    nodePoints: file.indexes('roads.nodePoints', pointCount, graph.nodeCount),
    components,
    islandKinds: file.bytes('roads.standings', linkCount),
    snapper: snapperIn(file, links),
  };
  return [data, prepared];
}

/** In version 1, every open lane has edges, and they all end at one node. */
function firstHeads({ network }: Graph, firstEdges: Int32Array): Int32Array {
  return firstEdges.slice(0, -1).map((edge, lane) => (edge < firstEdges[lane + 1] ? network.heads[edge] : -1));
}

function indexesOrNone(file: SavedFile, name: string, limit: number, length: number): Int32Array {
  const values = file.int32(name, length);
  if (values.some((value) => value < -1 || value >= limit)) throw file.damaged(name);
  return values;
}

function detailIn(file: SavedFile, links: Links, graph: Graph): RoadDetail {
  const laneCount = 2 * links.count;
  const turns = new Turns(file.indexes('roads.junctions', laneCount, laneCount), file.uint16('roads.delays'));
  if (turns.delays.length > 0 && turns.delays.length !== turns.count) throw file.damaged('roads.delays');
  let ways: Ways | undefined;
  return {
    turns,
    nodeLanes: indexesOrNone(file, 'roads.nodeLanes', laneCount, graph.nodeCount),
    ways: () => (ways ??= waysIn(file)),
  };
}

function waysIn(file: SavedFile): Ways {
  const { ids, names, refs } = Object(file.json('roads.ways'));
  const isTexts = (list: unknown): boolean =>
    Array.isArray(list) && list.length === ids.length && list.every((text) => typeof text === 'string');
  if (!Array.isArray(ids) || !isTexts(names) || !isTexts(refs)) throw file.damaged('roads.ways');
  file.indexes('roads.segmentWays', ids.length);
  return { ids, names, refs };
}

function snapperIn(file: SavedFile, links: Links): Snapper {
  const runs = file.indexes('roads.runs', links.arrays.lengths.length);
  try {
    return new Snapper(links, runs, file.bytes('roads.tree'));
  } catch {
    throw file.damaged('roads.tree');
  }
}
