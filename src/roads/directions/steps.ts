/** Puts maneuvers into English. */
import type { Links } from '../build/links.js';
import type { RoadDetail } from '../build/road-data.js';
import { angleBetween } from '../geo.js';
import type { LanePath } from '../route/planner.js';
import { FERRY, PUSHED } from '../traits.js';
import type { RouteLeg, RouteStep } from '../types.js';
import { type Maneuver, maneuversOf } from './maneuvers.js';

const COMPASS = ['north', 'northeast', 'east', 'southeast', 'south', 'southwest', 'west', 'northwest'];
const ORDINAL_ENDINGS: Readonly<Record<string, string>> = { one: 'st', two: 'nd', few: 'rd', other: 'th' };
/** Leaving a stop at more than this many degrees from the way it was reached is turning round. */
const TURNING_ROUND = 170;

let ordinals: Intl.PluralRules | undefined;

/** Each leg's steps run from `depart` to `arrive`. */
export function stepsOf(links: Links, detail: RoadDetail, legs: readonly LanePath[]): RouteStep[] {
  const maneuvers = legs.flatMap((leg) => maneuversOf(links, detail, leg));
  let stop = 0;
  return maneuvers.map((maneuver, index) => {
    const { type, road, exit, position } = maneuver;
    const isEnd = index === 0 || index === maneuvers.length - 1;
    const arrival = type === 'depart' ? maneuvers[index - 1]?.before : undefined;
    const turnsRound = arrival && Math.abs(angleBetween(arrival.endBearing, road.bearing)) > TURNING_ROUND;
    if (type === 'arrive') stop += 1;
    return {
      type,
      ...(!isEnd && { modifier: turnsRound ? 'uturn' : maneuver.modifier }),
      ...(exit !== undefined && { exit }),
      name: road.name,
      instruction:
        type === 'arrive' ? `Arrive at ${isEnd ? 'your destination' : `stop ${stop}`}` : instructionFor(maneuver),
      ...totalsAfter(links, maneuver),
      position,
    };
  });
}

export function totalsAfter(links: Links, { stretches }: Maneuver): RouteLeg {
  return {
    distance: stretches.reduce((sum, { section }) => sum + links.lengthOf(section), 0),
    duration: stretches.reduce((sum, { duration }) => sum + duration, 0),
  };
}

function instructionFor(maneuver: Maneuver): string {
  const { road, before, type } = maneuver;
  const label = road.name && road.ref ? `${road.name} (${road.ref})` : road.name || road.ref;
  if (road.traits & FERRY && (type === 'notification' || type === 'depart'))
    return `Take the ferry${label && `: ${label}`}`;
  const words = `${actionOf(maneuver)}${label && ` ${['depart', 'continue'].includes(type) ? 'on' : 'onto'} ${label}`}`;
  if (road.traits & PUSHED) return `${words}, pushing your bike`;
  return before && before.traits & PUSHED ? `${words}, riding again` : words;
}

function actionOf({ type, modifier, exit, road, before }: Maneuver): string {
  const side = modifier.endsWith('left') ? 'left' : 'right';
  const turn =
    modifier === 'straight' ? 'go straight' : modifier.startsWith('slight') ? `bear ${side}` : `turn ${modifier}`;
  switch (type) {
    case 'depart':
      return `Head ${COMPASS[Math.round(road.bearing / 45) & 7]}`;
    case 'roundabout':
      ordinals ??= new Intl.PluralRules('en', { type: 'ordinal' });
      return exit
        ? `At the roundabout, take the ${exit}${ORDINAL_ENDINGS[ordinals.select(exit)]} exit`
        : 'Enter the roundabout';
    case 'exit roundabout':
      return 'Leave the roundabout';
    case 'merge':
      return `Merge ${side}`;
    case 'fork':
      return `Keep ${side}`;
    case 'on ramp':
    case 'off ramp':
      return `Take the ${type === 'on ramp' ? 'ramp' : 'exit'}${modifier === 'straight' ? '' : ` on the ${side}`}`;
    case 'end of road':
      return `At the end of the road, ${turn}`;
    case 'new name':
    case 'notification':
      return before && before.traits & FERRY ? 'Leave the ferry' : 'Continue';
    default:
      if (modifier === 'uturn') return 'Make a U-turn';
      return `${turn[0].toUpperCase()}${turn.slice(1)}${type === 'continue' ? ' to stay' : ''}`;
  }
}
