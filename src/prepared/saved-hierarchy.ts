/** A hierarchy's sections. Reading checks all that a search relies on to stay in bounds and to end. */
import {
  CORE_LANDMARKS,
  type Core,
  type Hierarchy,
  LARGEST_CORE,
  type Labels,
  type RankedArcs,
} from '../graph/hierarchy/hierarchy.js';
import type { SavedFile, Sections } from './saved-file.js';

export function hierarchySections({ rankOfNode, nodeOfRank, up, down, halves, core, labels }: Hierarchy): Sections {
  return {
    ranks: rankOfNode,
    'ranks.nodes': nodeOfRank,
    ...arcSections('up', up),
    ...(down === up ? {} : arcSections('down', down)),
    shortcuts: halves,
    ...(core.landmarks
      ? { 'core.landmarks': core.landmarks.distances, 'core.unit': Float64Array.of(core.landmarks.unit) }
      : { 'core.costs': core.costs, 'core.previous': core.previous }),
    ...(labels && arcSections('labels', labels)),
  };
}

export function readHierarchy(file: SavedFile, nodeCount: number, edgeCount: number, maySearchCore = false): Hierarchy {
  const rankOfNode = file.indexes('ranks', nodeCount, nodeCount);
  const nodeOfRank = file.int32('ranks.nodes', nodeCount);
  if (rankOfNode.some((rank, node) => nodeOfRank[rank] !== node)) throw file.damaged('ranks.nodes');

  const halves = file.int32('shortcuts');
  for (let half = 0; half < halves.length; half++) {
    // A shortcut is made of earlier ones, so unpacking it ends.
    if (halves[half] < 0 || halves[half] >> 1 >= edgeCount + (half >> 1)) throw file.damaged('shortcuts');
  }
  if (halves.length % 2 !== 0) throw file.damaged('shortcuts');

  const core =
    file.has('core.landmarks') && maySearchCore ? readSearchedCore(file, nodeCount) : readTables(file, nodeCount);
  const { size } = core;

  const readArcs = (name: string): RankedArcs => {
    const neighbours = file.indexes(`${name}.neighbours`, nodeCount);
    const offsets = file.offsets(`${name}.offsets`, nodeCount, neighbours.length);
    for (let rank = 0; rank < nodeCount; rank++) {
      const lowest = Math.min(rank + 1, nodeCount - size);
      for (let arc = offsets[rank]; arc < offsets[rank + 1]; arc++) {
        if (neighbours[arc] < lowest) throw file.damaged(`${name}.neighbours`);
      }
    }
    const steps = file.indexes(`${name}.steps`, 2 * edgeCount + halves.length, neighbours.length);
    return { offsets, neighbours, costs: file.costs(`${name}.costs`, neighbours.length), steps };
  };
  const up = readArcs('up');
  const down = file.has('down.offsets') ? readArcs('down') : up;
  const labels = down === up && file.has('labels.offsets') ? readLabels(file, up, nodeCount - size) : undefined;
  return { edgeCount, rankOfNode, nodeOfRank, up, down, halves, core, labels };
}

function readTables(file: SavedFile, nodeCount: number): Core {
  const costs = file.costs('core.costs');
  const size = Math.sqrt(costs.length);
  if (!Number.isInteger(size) || size > Math.min(nodeCount, LARGEST_CORE)) throw file.damaged('core.costs');
  const previous = file.uint16('core.previous', costs.length);
  if (previous.some((node) => node >= size)) throw file.damaged('core.previous');
  return { size, costs, previous };
}

function readSearchedCore(file: SavedFile, nodeCount: number): Core {
  const [unit] = file.costs('core.unit', 1);
  if (unit === 0 || unit === Infinity) throw file.damaged('core.unit');
  const distances = file.uint16('core.landmarks');
  const size = distances.length / CORE_LANDMARKS;
  if (!Number.isInteger(size) || size > nodeCount) throw file.damaged('core.landmarks');
  return { size, costs: new Float64Array(), previous: new Uint16Array(), landmarks: { distances, unit } };
}

function readLabels(file: SavedFile, up: RankedArcs, lowestInCore: number): Labels {
  const count = file.int32('labels.offsets').length >> 1;
  if (count > lowestInCore) throw file.damaged('labels.offsets');
  const neighbours = file.indexes('labels.neighbours', up.offsets.length - 1);
  const offsets = file.offsets('labels.offsets', 2 * count, neighbours.length);
  const firstArcs = file.uint16('labels.firstArcs', neighbours.length);
  for (let list = 0; list < 2 * count; list++) {
    const rank = lowestInCore - 1 - (list >> 1);
    const arcCount = up.offsets[rank + 1] - up.offsets[rank];
    for (let entry = offsets[list]; entry < offsets[list + 1]; entry++) {
      const hub = neighbours[entry];
      if (hub < rank || hub >= lowestInCore !== (list % 2 === 0)) throw file.damaged('labels.neighbours');
      if (hub > rank && firstArcs[entry] >= arcCount) throw file.damaged('labels.firstArcs');
    }
  }
  return { offsets, neighbours, costs: file.costs('labels.costs', neighbours.length), firstArcs };
}

function arcSections(name: string, arcs: RankedArcs | Labels): Sections {
  return Object.fromEntries(Object.entries(arcs).map(([part, values]) => [`${name}.${part}`, values]));
}
