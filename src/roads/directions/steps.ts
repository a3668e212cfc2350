/** Puts maneuvers into English. */
import type { Links } from '../build/links.js';
import type { RoadDetail } from '../build/road-data.js';
import { angleBetween } from '../geo.js';
import type { LanePath } from '../route/planner.js';
import { FERRY, haveSameName, PUSHED } from '../traits.js';
import type { RouteLeg, RouteStep } from '../types.js';
import { type Maneuver, maneuversOf } from './maneuvers.js';
import { isCorner } from './moves.js';
import type { Road } from './stretches.js';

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
        type === 'arrive'
          ? `Arrive at ${isEnd ? 'your destination' : `stop ${stop}`}`
          : instructionFor(maneuver, maneuvers[index - 1]?.road),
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

function labelOf({ name, ref }: Road): string {
  return name && ref ? `${name} (${ref})` : name || ref;
}

/** `announced` is the road that the last direction named. */
function instructionFor(maneuver: Maneuver, announced: Road | undefined): string {
  const { road, before, type, towards } = maneuver;
  const label = labelOf(road);
  if (road.traits & FERRY && (type === 'notification' || type === 'depart'))
    return `Take the ferry${label && `: ${label}`}`;
  const onto = label && ` ${prepositionFor(maneuver, announced)} ${label}`;
  const beyond = towards && !haveSameName(towards, road) ? ` towards ${labelOf(towards)}` : '';
  // A ramp often bears the name of the road that it leaves.
  const isLeaving = beyond && announced && haveSameName(road, announced);
  const words = `${actionOf(maneuver)}${isLeaving ? '' : onto}${beyond}`;
  if (road.traits & PUSHED) return `${words}, pushing your bike`;
  return before && before.traits & PUSHED ? `${words}, riding again` : words;
}

function prepositionFor({ type, modifier, road }: Maneuver, announced: Road | undefined): string {
  if (type === 'depart' || modifier === 'uturn') return 'on';
  const isSame = announced && (road.name ? road.name === announced.name : road.ref === announced.ref);
  return type === 'continue' || (type === 'fork' && isSame) ? 'to stay on' : 'onto';
}

function actionOf({ type, modifier, exit, road, before, stretches }: Maneuver): string {
  const side = modifier.endsWith('left') ? 'left' : 'right';
  const turn =
    modifier === 'straight' ? 'go straight' : modifier.startsWith('slight') ? `bear ${side}` : `turn ${modifier}`;
  const command = `${turn[0].toUpperCase()}${turn.slice(1)}`;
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
      if (before && before.traits & FERRY) return 'Leave the ferry';
      return isCorner(modifier) || (modifier !== 'straight' && stretches[0].others.length > 0) ? command : 'Continue';
    default:
      return modifier === 'uturn' ? 'Make a U-turn' : command;
  }
}
