/** Decides where a traveller needs a direction, and of which kind. A bend, or an obvious way on, needs none. */
import type { Links } from '../build/links.js';
import type { RoadDetail } from '../build/road-data.js';
import { angleBetween } from '../geo.js';
import { STREET_RANK, TRUNK_RANK } from '../profiles.js';
import type { LanePath } from '../route/planner.js';
import { FERRY, haveSameName, PUSHED, RAMP, RANK, ROUNDABOUT } from '../traits.js';
import type { Position, StepModifier, StepType } from '../types.js';
import { type Road, type Stretch, stretchesOf } from './stretches.js';

export interface Maneuver {
  readonly type: StepType;
  readonly modifier: StepModifier;
  /** Which exit of a roundabout to take, from 1. */
  exit?: number;
  /** The road that it leads onto. After a roundabout, that is the exit. */
  road: Road;
  /** What is travelled before it, unless it is the first. */
  readonly before: Stretch | undefined;
  /** What is travelled from it to the next. */
  readonly stretches: Stretch[];
  readonly position: Position;
}

type Move = readonly [type: StepType, modifier: StepModifier];

/** The largest angles, in degrees, of going straight on, of a fork's branches, and of a slight and a plain turn. */
const [STRAIGHT, AHEAD, SLIGHT, PLAIN] = [20, 40, 55, 135];
/** An end that is given to six decimals just misses its junction. So little of a road needs no direction. */
const STUB_METRES = 1;

/** From `depart` to `arrive`. */
export function maneuversOf(links: Links, detail: RoadDetail, { sections }: LanePath): Maneuver[] {
  const [first, ...rest] = stretchesOf(links, detail, sections);
  const startOf = ({ section }: Stretch): Position => links.positionAt(section.backward ? section.high : section.low);
  const begin = ([type, modifier]: Move, road: Stretch, before?: Stretch): Maneuver => ({
    type,
    modifier,
    road,
    before,
    stretches: [],
    position: startOf(road),
  });
  const isStub = ({ section }: Stretch): boolean => links.lengthOf(section) < STUB_METRES;
  let current = begin(['depart', 'straight'], first);
  current.stretches.push(first);
  const maneuvers = [current];
  let before = first;
  let exitsPassed = 0;
  for (const next of rest) {
    if (current.type !== 'roundabout' || current.exit !== undefined) {
      const move = moveOnto(next, before, current.road);
      const isAfterStub = before === first && isStub(first);
      const isAtStub = isAfterStub || (next === rest.at(-1) && isStub(next));
      if (isAtStub && !next.isUTurn && move?.[0] !== 'roundabout') {
        if (isAfterStub) current.road = next;
      } else if (move) {
        current = begin(move, next, before);
        maneuvers.push(current);
        exitsPassed = 0;
      }
    } else if (next.traits & ROUNDABOUT) {
      exitsPassed += Number(choicesAt(next).some(({ traits }) => !(traits & ROUNDABOUT)));
    } else {
      current.exit = exitsPassed + 1;
      current.road = next;
    }
    current.stretches.push(next);
    before = next;
  }
  const { backward, low, high } = before.section;
  return [
    ...maneuvers,
    { ...begin(['arrive', 'straight'], before, before), position: links.positionAt(backward ? low : high) },
  ];
}

/** A rider is not tempted by a road where the bike must be pushed. */
function choicesAt({ others, traits }: Stretch): Road[] {
  return others.filter((other) => (other.traits & PUSHED) <= (traits & PUSHED));
}

function modifierFor(angle: number): StepModifier {
  const side = angle < 0 ? 'left' : 'right';
  const size = Math.abs(angle);
  return size < STRAIGHT ? 'straight' : size < SLIGHT ? `slight ${side}` : size < PLAIN ? side : `sharp ${side}`;
}

/** Roads with no name go by their numbers. */
/** `announced` is the road that the last direction named. */
function moveOnto(next: Stretch, before: Stretch, announced: Road): Move | undefined {
  const angleTo = ({ bearing }: Road): number => angleBetween(before.endBearing, bearing);
  const angle = angleTo(next);
  const modifier = modifierFor(angle);
  const changed = before.traits ^ next.traits;
  const [rank, rankBefore] = [next.traits & RANK, before.traits & RANK];
  const isNamed = next.name !== '' || next.ref !== '';
  if (next.isUTurn) return ['continue', 'uturn'];
  if (changed & ROUNDABOUT) return [next.traits & ROUNDABOUT ? 'roundabout' : 'exit roundabout', modifier];
  if (next.traits & ROUNDABOUT) return undefined;
  if (changed & FERRY) return ['notification', modifier];
  if (changed & before.traits & RAMP && rank >= TRUNK_RANK && Math.abs(angle) < SLIGHT) {
    return ['merge', angle < 0 ? 'slight right' : 'slight left'];
  }

  // A driveway or a path is no rival to a street.
  const rivals = choicesAt(next).filter(({ traits }) => (traits & RANK) >= Math.min(rank, rankBefore, STREET_RANK));
  const ahead = rivals.filter((rival) => Math.abs(angleTo(rival)) < AHEAD);
  const side =
    ahead.length > 0 && Math.abs(angle) < SLIGHT
      ? angle < angleTo(ahead[0])
        ? 'slight left'
        : 'slight right'
      : modifier;
  if (changed & next.traits & RAMP && rivals.length > 0 && Math.max(rank, rankBefore) >= TRUNK_RANK) {
    return [rankBefore >= TRUNK_RANK ? 'off ramp' : 'on ramp', side];
  }
  const staysOn = isNamed && haveSameName(next, before);
  const isLesser = (rival: Road): boolean =>
    (rival.traits & RAMP) > (next.traits & RAMP) ||
    (staysOn && !haveSameName(rival, before)) ||
    (rank === rankBefore && (rival.traits & RANK) < rank);
  if (Math.abs(angle) < AHEAD && !ahead.every(isLesser)) return ['fork', side];
  const isBend = staysOn && Math.abs(angle) < SLIGHT && ahead.length === 0;
  if (rivals.length === 0 || Math.abs(angle) < AHEAD || isBend) {
    if (changed & PUSHED) return ['notification', modifier];
    return isNamed && !haveSameName(next, announced) ? ['new name', modifier] : undefined;
  }
  if (staysOn) return ['continue', modifier];
  const isAtEnd = ahead.length === 0 && rivals.some((rival) => angleTo(rival) * angle < 0);
  return [isAtEnd ? 'end of road' : 'turn', modifier];
}
