/** A prepared network in the `.wayfast` format: the sections of its graph, and beside them those of its roads. */
import type { Graph } from '../graph/graph.js';
import type { PreparedMap } from '../prepared/index.js';
import { preparedGraphFrom } from '../prepared/load.js';
import { jsonSection, readSaved, type SavedFile, writeSaved } from '../prepared/saved-file.js';
import { Links } from './build/links.js';
import type { RoadData } from './build/road-data.js';
import { Snapper } from './build/snapper.js';
import { ROAD_PREFERENCES, ROAD_PROFILES } from './names.js';

export function saveRoads(data: RoadData, prepared: PreparedMap<Graph>): Uint8Array {
  const { profile, prefer, snapper } = data;
  const { firstPoints, points, heights, lengths, durations, costs } = data.links.arrays;
  return writeSaved('roads', {
    ...prepared.sections(),
    'roads.about': jsonSection({ profile, prefer }),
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
  });
}

/** Every array is a view of the bytes given. */
export function loadRoads(bytes: Uint8Array): [RoadData, PreparedMap<Graph>] {
  const file = readSaved(bytes);
  const prepared = preparedGraphFrom(file);
  const { profile, prefer } = (file.json('roads.about') ?? {}) as RoadData;
  if (!ROAD_PROFILES.includes(profile) || ![...ROAD_PREFERENCES, 'custom'].includes(prefer)) {
    throw file.damaged('roads.about');
  }
  const graph = prepared.map;
  const components = file.int32('roads.pieces');
  const lengths = file.float64('roads.lengths');
  const [linkCount, pointCount] = [components.length, lengths.length];
  const durations = file.float64('roads.durations', 2 * pointCount);
  const links = new Links({
    firstPoints: file.offsets('roads.firstPoints', linkCount, pointCount),
    points: file.float64('roads.points', 2 * pointCount),
    heights: file.has('roads.heights') ? file.float64('roads.heights', pointCount) : new Float64Array(0),
    lengths,
    durations,
    costs: prefer === 'fastest' ? durations : file.float64('roads.costs', 2 * pointCount),
  });
  const data = {
    profile,
    prefer,
    graph,
    links,
    firstEdges: file.offsets('roads.firstEdges', 2 * linkCount, graph.edgeCount),
    nodePoints: file.indexes('roads.nodePoints', pointCount, graph.nodeCount),
    components,
    islandKinds: file.bytes('roads.standings', linkCount),
    snapper: snapperIn(file, links),
  };
  return [data, prepared];
}

function snapperIn(file: SavedFile, links: Links): Snapper {
  const runs = file.indexes('roads.runs', links.arrays.lengths.length);
  try {
    return new Snapper(links, runs, file.bytes('roads.tree'));
  } catch {
    throw file.damaged('roads.tree');
  }
}
