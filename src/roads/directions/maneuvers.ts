/** Gathers the stretches of a path into maneuvers, one for each direction that a traveller needs. */
import type { Links } from '../build/links.js';
import type { RoadDetail } from '../build/road-data.js';
import { angleBetween } from '../geo.js';
import type { LanePath } from '../route/planner.js';
import { haveSameName, RAMP, ROUNDABOUT } from '../traits.js';
import type { Position, StepModifier, StepType } from '../types.js';
import { choicesAt, isCorner, type Move, moveOnto } from './moves.js';
import { roadAfterRamp } from './ramps.js';
import { isNamed, type Road, type Stretch, stretchesOf } from './stretches.js';

export interface Maneuver {
  type: StepType;
  modifier: StepModifier;
  /** Which exit of a roundabout to take, from 1. */
  exit?: number;
  /** The road that it leads onto. After a roundabout, that is the exit. */
  road: Road;
  /** If that is a ramp, the road that it leads to. */
  towards?: Road | undefined;
  /** What is travelled before it, unless it is the first. */
  readonly before: Stretch | undefined;
  /** What is travelled from it to the next. */
  readonly stretches: Stretch[];
  readonly position: Position;
}

/** An end that is given to six decimals just misses its junction. So little of a road needs no direction. */
const STUB_METRES = 1;
/** A name that lasts for less than this is not worth a direction of its own. */
const BRIEF_NAME_METRES = 100;
/** The widest gap between the two sides of a divided road, and the least angle between them in degrees. */
const [MEDIAN_METRES, OPPOSITE] = [40, 150];
const PLAIN_TURNS: readonly StepType[] = ['turn', 'continue', 'end of road', 'fork', 'new name'];

/** From `depart` to `arrive`. */
export function maneuversOf(links: Links, detail: RoadDetail, { sections }: LanePath): Maneuver[] {
  const stretches = stretchesOf(links, detail, sections);
  const [first] = stretches;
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
  for (let index = 1; index < stretches.length; index++) {
    const next = stretches[index];
    if (current.type !== 'roundabout' || current.exit !== undefined) {
      const move = moveOnto(next, before, current.road);
      const isAfterStub = before === first && isStub(first);
      const isAtStub = isAfterStub || (next === stretches.at(-1) && isStub(next));
      if (isAtStub && !next.isUTurn && move?.[0] !== 'roundabout') {
        if (isAfterStub) current.road = next;
      } else if (move && isCorner(move[1]) && move[0] !== 'roundabout' && crossesMedian(links, current, next)) {
        [current.type, current.modifier, current.road] = ['continue', 'uturn', next];
      } else if (move && (move[0] !== 'new name' || isCorner(move[1]) || !isNameBrief(links, stretches, index))) {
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
    if (current.road === next)
      current.towards = next.traits & RAMP ? roadAfterRamp(links, detail, stretches, index) : undefined;
    current.stretches.push(next);
    before = next;
  }
  const { backward, low, high } = before.section;
  return [
    ...maneuvers,
    { ...begin(['arrive', 'straight'], before, before), position: links.positionAt(backward ? low : high) },
  ];
}

/** Whether the name of `stretches[index]` soon gives way to another, as a bridge's does. */
function isNameBrief(links: Links, stretches: readonly Stretch[], index: number): boolean {
  for (let place = index, metres = 0; place < stretches.length && metres < BRIEF_NAME_METRES; place++) {
    const length = links.lengthOf(stretches[place].section);
    if (length >= STUB_METRES && !haveSameName(stretches[place], stretches[index])) return true;
    metres += length;
  }
  return false;
}

/** Whether turning onto `next` completes a U-turn from one side of a divided road to the other. */
function crossesMedian(links: Links, { type, before, stretches }: Maneuver, next: Stretch): boolean {
  if (!before || !PLAIN_TURNS.includes(type) || !isNamed(next) || !haveSameName(next, before)) return false;
  return (
    next.closed.some((arm) => haveSameName(arm, next)) &&
    Math.abs(angleBetween(before.endBearing, next.bearing)) > OPPOSITE &&
    stretches.reduce((sum, { section }) => sum + links.lengthOf(section), 0) < MEDIAN_METRES
  );
}
