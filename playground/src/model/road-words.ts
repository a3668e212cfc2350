/** What the Roads view says about a network and a route. */
import type { RoadProfile } from 'wayfast/roads';
import { DEFAULT_SNAP_DISTANCE } from '../../../src/roads/names.js';
import type { Drawing, NetworkRoute, RouteSearches } from './network.js';
import { formatCost, formatDistance, formatExactDuration, formatList } from './words.js';

export const PROFILE_LABELS: Readonly<Record<RoadProfile, string>> = {
  car: 'By car',
  bike: 'By bike',
  foot: 'On foot',
};
export const TRAVELLERS: Readonly<Record<RoadProfile, string>> = { car: 'cars', bike: 'bikes', foot: 'walkers' };

/** Nearer than this, a click was on the road for all practical purposes. */
const NOTABLE_METRES = 50;
const MOST_POINTS_NAMED = 3;

export function formatRouteCost(cost: number, prefer: Drawing['prefer']): string {
  if (prefer === 'custom' || cost === Infinity) return formatCost(cost);
  return prefer === 'fastest' ? formatExactDuration(cost) : formatDistance(cost);
}

export function whyNoRoute({ route, nodes }: NetworkRoute, profile: RoadProfile): string {
  const roads = `road for ${TRAVELLERS[profile]}`;
  const tooFar = `is over ${formatDistance(DEFAULT_SNAP_DISTANCE)} from any ${roads}. Drag it nearer.`;
  switch (route?.properties.reason) {
    case 'start-too-far':
      return `The start ${tooFar}`;
    case 'stop-too-far':
      return `A stop ${tooFar}`;
    case 'goal-too-far':
      return `The goal ${tooFar}`;
    case 'separate-networks':
      return `No ${roads} joins these points.`;
    case 'no-route':
      return 'One-way roads or turn bans block every route.';
    default:
      return `No route leads from ${nodes?.[0]} to ${nodes?.[1]}.`;
  }
}

/** Says which of the chosen points the route stays well short of. */
export function describeSnaps({ snaps, journey }: RouteSearches): string | undefined {
  const nameOf = (index: number): string =>
    index === 0 ? 'the start' : index === snaps.length - 1 ? 'the goal' : `stop ${index}`;
  const gaps = snaps.flatMap((snap, index) =>
    snap?.metres && snap.metres > NOTABLE_METRES ? `${formatDistance(snap.metres)} from ${nameOf(index)}` : [],
  );
  if (gaps.length === 0 || journey.cost === Infinity) return undefined;
  const named = gaps.length > MOST_POINTS_NAMED ? [...gaps.slice(0, MOST_POINTS_NAMED - 1), 'short of others'] : gaps;
  return `The route keeps to the roads, ${formatList(named)}.`;
}
