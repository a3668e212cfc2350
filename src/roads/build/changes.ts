/** Applies closures and speeds to a copy of a network's costs. Its shape is shared with the original. */
import { badValue, describe, WayfastError } from '../../core/errors.js';
import { checkOptions, unsupported } from '../../core/options.js';
import { Graph } from '../../graph/graph.js';
import type { NodeId } from '../../graph/ids.js';
import { CHANGE_RULES } from '../options.js';
import { PUSHED } from '../traits.js';
import type { RoadChange } from '../types.js';
import { priceEdges } from './edge-costs.js';
import { findIslandKinds } from './islands.js';
import { Links } from './links.js';
import { detailFor, type RoadData } from './road-data.js';
import { secondsFor, type Ways } from './segments.js';
import { Snapper } from './snapper.js';

export function withChanges(data: RoadData, changes: readonly RoadChange[]): RoadData {
  const { turns, nodeLanes, ways } = detailFor(data, 'withChanges');
  const links = changedLinks(data, changesByWay(changes, ways(), data));
  const { nodeCount, tails, heads, positions } = data.graph.network;
  const { costs, zonePenalty } = priceEdges(links, turns, nodeLanes, data.firstEdges, tails);
  const graph = Graph.fromArrays<NodeId>({
    ids: { first: 0, count: nodeCount },
    tails,
    heads,
    costs,
    directed: true,
    positions,
  });
  const snapper = new Snapper(links, data.snapper.runs, data.snapper.treeBytes);
  const changed = { ...data, links, graph, zonePenalty, snapper };
  return { ...changed, islandKinds: findIslandKinds(links, changed) };
}

/** Ids are compared as text, since a command line cannot tell 7 from "7". Of two changes to one thing, the later wins. */
function changesByWay(
  changes: readonly RoadChange[],
  { ids }: Ways,
  { prefer, profile }: RoadData,
): (RoadChange | undefined)[] {
  if (!Array.isArray(changes))
    throw badValue('invalid-option', 'withChanges was given', changes, 'Give an array of changes.');
  const byId = new Map<string, RoadChange>();
  for (const [index, change] of (changes as readonly RoadChange[]).entries()) {
    checkOptions(change, CHANGE_RULES, `changes[${index}]`);
    if (change.way === undefined || (change.closed ?? change.speed) === undefined) {
      const message = `changes[${index}] needs a way, and closed or speed. An example is { way: 4211, closed: true }.`;
      throw new WayfastError('invalid-option', message, {
        details: { option: change.way === undefined ? 'way' : 'closed' },
      });
    }
    if (change.speed !== undefined && prefer === 'custom') {
      throw unsupported(
        'A network with a cost function',
        'speed',
        'Read the roads again with a function that knows it.',
      );
    }
    const earlier = byId.get(`${change.way}`);
    byId.set(`${change.way}`, {
      way: change.way,
      closed: change.closed ?? earlier?.closed,
      speed: change.speed ?? earlier?.speed,
    });
  }
  const byWay = ids.map((id) => (id === null ? undefined : byId.get(`${id}`)));
  const used = new Set(byWay);
  const unknown = [...byId.values()].find((change) => !used.has(change));
  if (!unknown) return byWay;
  const message = `No road open to the ${profile} profile has the id ${describe(unknown.way)}. Check the id, or leave that change out.`;
  throw new WayfastError('invalid-option', message, { details: { option: 'way', value: unknown.way } });
}

function changedLinks({ links: { arrays } }: RoadData, byWay: readonly (RoadChange | undefined)[]): Links {
  const { segmentWays, lengths, traits } = arrays;
  const durations = arrays.durations.slice();
  const costs = arrays.costs === arrays.durations ? durations : arrays.costs.slice();
  for (let segment = 0; segment < segmentWays.length; segment++) {
    const change = byWay[segmentWays[segment]];
    if (!change) continue;
    if (change.closed === false && Math.min(costs[2 * segment], costs[2 * segment + 1]) === Infinity) {
      const fix = 'Apply the changes to the network from before it was closed.';
      throw unsupported(
        'withChanges',
        { option: 'closed', value: false },
        fix,
        `opening the way ${describe(change.way)} again`,
      );
    }
    for (let arc = 2 * segment; arc < 2 * segment + 2; arc++) {
      if (change.closed) costs[arc] = durations[arc] = Infinity;
      if (change.speed === undefined || durations[arc] === Infinity) continue;
      // Traffic that flows well does not speed up someone who pushes a bike against it.
      durations[arc] = Math.max(secondsFor(lengths[segment], change.speed), traits[arc] & PUSHED ? durations[arc] : 0);
    }
  }
  return new Links({ ...arrays, durations, costs });
}
