/** Decides whether going from one stretch onto the next needs a direction. A bend, or an obvious way on, needs none. */
import { angleBetween } from '../geo.js';
import { STREET_RANK, TRUNK_RANK } from '../profiles.js';
import { FERRY, haveSameName, PUSHED, RAMP, RANK, ROUNDABOUT } from '../traits.js';
import type { StepModifier, StepType } from '../types.js';
import { isNamed, type Road, type Stretch } from './stretches.js';

export type Move = readonly [type: StepType, modifier: StepModifier];

/** The largest angles, in degrees, of going straight on, of a fork's branches, and of a slight and a plain turn. */
const [STRAIGHT, AHEAD, SLIGHT, PLAIN] = [20, 40, 55, 135];

/** A rider is not tempted by a road where the bike must be pushed. */
export function choicesAt({ others, traits }: Stretch): Road[] {
  return others.filter((other) => (other.traits & PUSHED) <= (traits & PUSHED));
}

/** Whether it is more than a slight turn. */
export function isCorner(modifier: StepModifier): boolean {
  return modifier !== 'straight' && !modifier.startsWith('slight');
}

function modifierFor(angle: number): StepModifier {
  const side = angle < 0 ? 'left' : 'right';
  const size = Math.abs(angle);
  return size < STRAIGHT ? 'straight' : size < SLIGHT ? `slight ${side}` : size < PLAIN ? side : `sharp ${side}`;
}

/** `announced` is the road that the last direction named. */
export function moveOnto(next: Stretch, before: Stretch, announced: Road): Move | undefined {
  const angleTo = ({ bearing }: Road): number => angleBetween(before.endBearing, bearing);
  const isAhead = (road: Road): boolean => Math.abs(angleTo(road)) < AHEAD;
  const angle = angleTo(next);
  const modifier = modifierFor(angle);
  const changed = before.traits ^ next.traits;
  const [rank, rankBefore] = [next.traits & RANK, before.traits & RANK];
  if (next.isUTurn) return ['continue', 'uturn'];
  if (changed & ROUNDABOUT) return [next.traits & ROUNDABOUT ? 'roundabout' : 'exit roundabout', modifier];
  if (next.traits & ROUNDABOUT) return undefined;
  if (changed & FERRY) return ['notification', modifier];
  if (changed & before.traits & RAMP && rank >= TRUNK_RANK && !isCorner(modifier)) {
    return ['merge', angle < 0 ? 'slight right' : 'slight left'];
  }

  // A driveway or a path is no rival to a street.
  const isPeer = ({ traits }: Road): boolean => (traits & RANK) >= Math.min(rank, rankBefore, STREET_RANK);
  const rivals = choicesAt(next).filter(isPeer);
  const ahead = rivals.filter(isAhead);
  const arms = [...next.others, ...next.closed];
  const turnsOff = isTurnAmong(arms, next, before);
  const side =
    ahead.length > 0 && !isCorner(modifier) ? (angle < angleTo(ahead[0]) ? 'slight left' : 'slight right') : modifier;
  if (changed & next.traits & RAMP && (rivals.length > 0 || turnsOff) && Math.max(rank, rankBefore) >= TRUNK_RANK) {
    return [rankBefore >= TRUNK_RANK ? 'off ramp' : 'on ramp', side];
  }
  const staysOn = isNamed(next) && haveSameName(next, before);
  const isLesser = (rival: Road): boolean =>
    (rival.traits & RAMP) > (next.traits & RAMP) ||
    (staysOn && !haveSameName(rival, before)) ||
    (rank === rankBefore && (rival.traits & RANK) < rank);
  if (isAhead(next) && !ahead.every(isLesser)) return ['fork', side];
  const isBend = staysOn && !isCorner(modifier) && ahead.length === 0;
  if (!turnsOff && (rivals.length === 0 || isAhead(next) || isBend)) {
    if (changed & PUSHED) return ['notification', modifier];
    return isNamed(next) && !haveSameName(next, announced) ? ['new name', modifier] : undefined;
  }
  if (staysOn && haveSameName(next, announced)) return ['continue', modifier];
  const peers = arms.filter(isPeer);
  const isAtEnd = !peers.some(isAhead) && peers.some((peer) => angleTo(peer) * angle < 0);
  return [isAtEnd ? 'end of road' : 'turn', modifier];
}

/** Whether a traveller sees a turn at this junction, even if its other arms are minor or may not be entered. */
function isTurnAmong(arms: readonly Road[], next: Road, before: Stretch): boolean {
  const sizeOf = ({ bearing }: Road): number => Math.abs(angleBetween(before.endBearing, bearing));
  const isRoadBefore = (road: Road): boolean =>
    haveSameName(road, before) && ((road.traits ^ before.traits) & (isNamed(road) ? RAMP : RAMP | RANK)) === 0;
  if (!isRoadBefore(next)) return arms.length > 0 && sizeOf(next) >= AHEAD;
  // The road itself goes round a corner. That is a mere bend, unless something else could be taken for the road.
  const isFootpath = ({ traits }: Road): boolean => (traits & (RANK | PUSHED)) === PUSHED;
  return sizeOf(next) >= SLIGHT && arms.some((arm) => !isFootpath(arm) && (sizeOf(arm) < AHEAD || isRoadBefore(arm)));
}
