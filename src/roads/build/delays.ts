/** How long it takes to pass through a junction. */
import { angleBetween } from '../geo.js';
import { type Delays, STREET_RANK, TRUNK_RANK } from '../profiles.js';
import { haveSameName, RAMP, RANK, ROUNDABOUT } from '../traits.js';
import type { Links } from './links.js';
import type { RoadSegments } from './segments.js';

/** A change of direction of fewer degrees needs no braking. */
const STRAIGHT_ON = 30;
/** One of fewer degrees follows the flow of traffic. */
const SLIGHT = 45;
const HAIRPIN = 155;
/** A turn of more degrees counts as one to the left, so that rounding does not choose its side. */
const REVERSAL = 179;
/** A junction of more roads is always crossed, which bounds the work for each turn. */
const MOST_ARMS_PASSED = 8;

/** A road as it is seen from a junction. */
interface Arm {
  readonly lane: number;
  readonly bearing: number;
  readonly traits: number;
  readonly name: string;
  readonly ref: string;
  /** Whether traffic comes from it. */
  readonly isIncoming: boolean;
}

interface Junction {
  /** The most major first. */
  readonly arms: readonly Arm[];
  /** From 0 in the country to 1 in a town. */
  readonly townShare: number;
}

export function junctionOf(lanes: Int32Array, links: Links, { ways, density }: RoadSegments): Junction {
  const { traits, segmentWays, points } = links.arrays;
  const arms = Array.from(lanes, (lane) => {
    const arc = links.firstArc(lane);
    return {
      lane,
      bearing: links.bearingOf(lane),
      traits: traits[arc],
      name: ways.names[segmentWays[arc >> 1]],
      ref: ways.refs[segmentWays[arc >> 1]],
      isIncoming: links.isOpen(lane ^ 1),
    };
  });
  const point = links.startOf(lanes[0]);
  return {
    arms: arms.sort((one, other) => (other.traits & RANK) - (one.traits & RANK)),
    townShare: density.isKnown ? density.townShareAt(points[2 * point], points[2 * point + 1]) : 0,
  };
}

export function secondsToTurn(from: Arm, to: Arm, { arms, townShare }: Junction, delays: Delays): number {
  if (from === to) return delays.uTurn;
  // A bend is no junction, and traffic that is on a roundabout has the right of way.
  if (arms.length === 2 || from.traits & ROUNDABOUT) return 0;
  const leavesStreets = (from.traits & RANK) >= STREET_RANK && (to.traits & RANK) < STREET_RANK;
  const inTraffic = secondsToGiveWay(from, to, arms, delays) + (isNewRoad(from, to) ? delays.newRoad : 0);
  const traffic = 1 + townShare * (delays.timesInTown - 1);
  return secondsToSteer(angleOnto(from, to), delays) + traffic * inTraffic + (leavesStreets ? delays.offStreet : 0);
}

/** Degrees to the right. */
function angleOnto(from: Arm, to: Arm): number {
  return angleBetween(from.bearing + 180, to.bearing);
}

function secondsToSteer(angle: number, { left, right, hairpin }: Delays): number {
  const degrees = Math.abs(angle);
  if (degrees < STRAIGHT_ON) return 0;
  return (degrees / 90) * (angle < 0 || angle > REVERSAL ? left : right) + (degrees > HAIRPIN ? hairpin : 0);
}

/** Those who turn, cross a road or join a more major one wait for a gap. Those who only pass a side road do not. */
function secondsToGiveWay(from: Arm, to: Arm, arms: readonly Arm[], { giveWay }: Delays): number {
  const rival = arms.find((arm) => arm.isIncoming && arm !== from && arm !== to);
  if (!rival) return 0;
  const [own, other] = [from, rival].map(({ traits }) => Math.max(traits & RANK, STREET_RANK));
  if ((from.traits | rival.traits) & RAMP && Math.min(own, other) >= TRUNK_RANK) return 0;
  return other <= own && passesBy(from, to, arms) ? 0 : (giveWay[Math.min(other - own, 2) + 1] ?? 0);
}

/** Whether a way through a junction runs on with all other roads to one side. */
function passesBy(from: Arm, to: Arm, arms: readonly Arm[]): boolean {
  const angle = angleOnto(from, to);
  if (Math.abs(angle) >= SLIGHT || arms.length > MOST_ARMS_PASSED) return false;
  const onTheLeft = arms.filter((arm) => arm !== from && arm !== to && angleOnto(from, arm) < angle).length;
  return onTheLeft === 0 || onTheLeft === arms.length - 2;
}

/** A slip road is only the way onto the next road. */
function isNewRoad(from: Arm, to: Arm): boolean {
  return !haveSameName(from, to) && !(from.ref !== '' && from.ref === to.ref) && !(to.traits & RAMP);
}
