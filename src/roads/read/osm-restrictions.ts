/** Finds the arcs that a turn restriction's members stand for. */
import type { Restriction, RoadSegments } from '../build/segments.js';
import { angleBetween } from '../geo.js';
import type { TurnSign } from '../tags/turns.js';
import type { Member } from './osm-elements.js';

export interface TurnRelation extends TurnSign {
  readonly members: readonly Member[];
}

interface Roads {
  readonly segments: RoadSegments;
  /** A way's arcs in order, forward and back in turn. */
  arcsOf(wayId: number): number[];
  vertexOf(nodeId: number): number;
}

interface Turn {
  readonly path: readonly number[];
  readonly exit: number;
}

/** A turn within this many degrees of the one on a sign is surely meant. */
const CLEARLY_MEANT = 45;

/** There are none for a relation whose members are missing, closed or not joined. */
export function restrictionsOf(relation: TurnRelation, roads: Roads): Restriction[] {
  const { kind, angle, repeatedRole, members } = relation;
  const { segments } = roads;
  const idsOf = (role: string, type: string): number[] =>
    members.filter((member) => member.role === role && member.type === type).map(({ id }) => id);
  const openArcsOf = (wayId: number): number[] => roads.arcsOf(wayId).filter((arc) => segments.isOpen(arc));
  const [viaNodes, viaWays, toWays] = [idsOf('via', 'node'), idsOf('via', 'way'), idsOf('to', 'way')];
  if (viaNodes.length !== (viaWays.length > 0 ? 0 : 1)) return [];
  if (['from', 'to'].some((role) => role !== repeatedRole && new Set(idsOf(role, 'way')).size > 1)) return [];
  const chains = viaWays.map((wayId) => chainsOf(roads.arcsOf(wayId), segments));
  const exits = toWays.flatMap(openArcsOf);
  return idsOf('from', 'way').flatMap((wayId) => {
    const turns = openArcsOf(wayId).flatMap((first): Turn[] => {
      if (viaNodes.length > 0 && segments.tails.at(first ^ 1) !== roads.vertexOf(viaNodes[0])) return [];
      const path = pathThrough(first, chains, segments);
      const end = path ? segments.tails.at(path[path.length - 1] ^ 1) : -1;
      return exits.filter((exit) => segments.tails.at(exit) === end).map((exit) => ({ path: path ?? [], exit }));
    });
    // Over several junctions, the turn on a sign does not tell which part of an unsplit way is meant.
    if (viaWays.length > 0 && toWays.length === 1 && turns.length > 1) return [];
    // From a way to itself means turning round, even if the way runs on through the node.
    const isUTurn = kind === 'no' && angle !== 0 && viaNodes.length > 0 && toWays.every((to) => to === wayId);
    const meant = isUTurn
      ? turns.filter(({ path, exit }) => exit === (path[0] ^ 1))
      : viaNodes.length > 0 && angle !== undefined
        ? mostLike(angle, turns, segments)
        : turns;
    return meant.map(({ path, exit }) => ({ kind, path, to: [exit] }));
  });
}

/** A way's arcs from end to end, in each direction that is open and unbroken. */
function chainsOf(arcs: readonly number[], segments: RoadSegments): number[][] {
  const { tails } = segments;
  const follows = (arc: number, index: number, chain: readonly number[]): boolean =>
    segments.isOpen(arc) && (index === 0 || tails.at(arc) === tails.at(chain[index - 1] ^ 1));
  const chains = [arcs.filter((arc) => arc % 2 === 0), arcs.filter((arc) => arc % 2 === 1).reverse()];
  return chains.filter((chain) => chain.length > 0 && chain.every(follows));
}

/** The arcs from a first one through all the via ways, which may be listed in any order. */
function pathThrough(first: number, ways: readonly number[][][], { tails }: RoadSegments): number[] | undefined {
  const path = [first];
  const waiting = [...ways];
  const goesOn = (chain: readonly number[]): boolean => tails.at(chain[0]) === tails.at(path[path.length - 1] ^ 1);
  while (waiting.length > 0) {
    const next = waiting.findIndex((chains) => chains.some(goesOn));
    if (next < 0) return undefined;
    for (const arc of waiting.splice(next, 1)[0].find(goesOn) ?? []) path.push(arc);
  }
  return path;
}

/** A way that runs on through the junction offers several turns, and the sign says which is meant. */
function mostLike(angle: number, turns: readonly Turn[], segments: RoadSegments): Turn[] {
  const errors = turns.map(({ path, exit }) =>
    Math.abs(angleBetween(segments.bearingOf(path[0]) + angle, segments.bearingOf(exit))),
  );
  const least = errors.reduce((lowest, error) => Math.min(lowest, error), Infinity);
  return turns.filter((_, index) => errors[index] <= Math.max(least, CLEARLY_MEANT));
}
