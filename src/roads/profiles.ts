/** What each kind of traveller may use, and how fast. Access follows the OpenStreetMap wiki's worldwide defaults. */
import type { RoadProfile } from './types.js';

export interface Profile {
  readonly name: RoadProfile;
  /** The transport modes that it belongs to, the most specific first. */
  readonly modes: readonly string[];
  /** The access tags of those modes, the most specific first. */
  readonly accessKeys: Readonly<Record<'forward' | 'backward' | 'either', readonly string[]>>;
  /** Km/h on each class of highway that is open unless tagged otherwise. */
  readonly speeds: Readonly<Record<string, number>>;
  /** What takes their place in the country. */
  readonly countrySpeeds?: Readonly<Record<string, number>>;
  /** Km/h on a class that is open only because a tag for one of its modes says so. */
  readonly permittedSpeed: number;
  /** Km/h on a GeoJSON line of no class. */
  readonly unclassifiedSpeed: number;
  /** The barriers that it passes unless tagged otherwise. */
  readonly passes: readonly string[];
  /** For tags such as `surface`, the most km/h that each value allows. */
  readonly surfaceSpeeds: Readonly<Record<string, Readonly<Record<string, number>>>>;
  /** In metres. */
  readonly size?: { readonly height: number; readonly width: number };
  /** Undefined where turning takes no time. */
  readonly delays?: Delays;
}

/** Seconds lost at junctions. */
export interface Delays {
  /** For a right angle to the right, and one to the left, across the oncoming traffic. */
  readonly right: number;
  readonly left: number;
  /** More for a turn so sharp that it doubles back. */
  readonly hairpin: number;
  /** For giving way to the traffic of a road one class lower, of the same class, one higher, and two or more higher. */
  readonly giveWay: readonly [number, number, number, number];
  /** For going on to a road of another name. */
  readonly newRoad: number;
  /** How many times longer `giveWay` and `newRoad` are in a town, where there is more traffic. */
  readonly timesInTown: number;
  /** For leaving the streets for a service road or a track. */
  readonly offStreet: number;
  readonly signal: number;
  /** Long enough that going round the block is quicker. */
  readonly uTurn: number;
}

export const WALKING_SPEED = 5;

const GATES = [
  'no',
  'entrance',
  'gate',
  'lift_gate',
  'swing_gate',
  'sliding_gate',
  'bump_gate',
  'hampshire_gate',
  'sally_port',
  'toll_booth',
  'border_control',
  'cattle_grid',
  'height_restrictor',
  'kerb',
];
const CAR_STOPPERS = [
  'bollard',
  'block',
  'planter',
  'jersey_barrier',
  'chain',
  'bus_trap',
  'sump_buster',
  'cycle_barrier',
  'motorcycle_barrier',
  'wicket_gate',
];
const WHEEL_STOPPERS = ['stile', 'horse_stile', 'kissing_gate', 'turnstile', 'full-height_turnstile', 'log'];

const STREET_SPEEDS = {
  trunk: 90,
  trunk_link: 50,
  primary: 65,
  primary_link: 40,
  secondary: 55,
  secondary_link: 35,
  tertiary: 45,
  tertiary_link: 30,
  unclassified: 35,
  residential: 30,
  road: 25,
  service: 15,
  track: 15,
  living_street: 10,
};
const PATHS = ['path', 'footway', 'pedestrian', 'steps', 'corridor', 'platform', 'elevator'];

function allAt(speed: number, classes: readonly string[]): Record<string, number> {
  return Object.fromEntries(classes.map((name) => [name, speed]));
}

function travellingAs(modes: readonly string[]): Pick<Profile, 'modes' | 'accessKeys'> {
  const keysWith = (...endings: string[]): string[] =>
    modes.flatMap((mode) => endings.flatMap((ending) => [mode + ending, `access:${mode}${ending}`]));
  const accessKeys = { forward: keysWith(':forward', ''), backward: keysWith(':backward', ''), either: keysWith('') };
  return { modes, accessKeys };
}

const COBBLES = ['sett', 'cobblestone', 'unhewn_cobblestone'];
const LOOSE = ['unpaved', 'gravel', 'pebblestone', 'grass_paver'];
const BARE = ['ground', 'dirt', 'earth', 'grass', 'rock', 'woodchips'];
const SOFT = ['sand', 'mud'];

export const PROFILES: Readonly<Record<RoadProfile, Profile>> = {
  car: {
    name: 'car',
    ...travellingAs(['motorcar', 'motor_vehicle', 'vehicle']),
    speeds: { motorway: 110, motorway_link: 60, ...STREET_SPEEDS },
    countrySpeeds: {
      trunk: 100,
      primary: 100,
      secondary: 65,
      unclassified: 40,
      residential: 35,
      service: 20,
      track: 5,
    },
    permittedSpeed: 10,
    unclassifiedSpeed: 50,
    passes: GATES,
    surfaceSpeeds: {
      surface: {
        compacted: 50,
        fine_gravel: 50,
        ...allAt(30, [...COBBLES, ...LOOSE]),
        ...allAt(20, BARE),
        ...allAt(10, SOFT),
      },
      tracktype: { grade2: 30, grade3: 12, grade4: 8, grade5: 5 },
      smoothness: { bad: 40, very_bad: 20, horrible: 10, very_horrible: 5 },
    },
    size: { height: 1.8, width: 1.9 },
    delays: {
      right: 0.5,
      left: 1.5,
      hairpin: 20,
      giveWay: [0.5, 2, 3, 3],
      newRoad: 1.5,
      timesInTown: 5,
      offStreet: 5,
      signal: 1,
      uTurn: 120,
    },
  },
  bike: {
    name: 'bike',
    ...travellingAs(['bicycle', 'vehicle']),
    speeds: { ...allAt(15, Object.keys(STREET_SPEEDS)), cycleway: 18, track: 12, path: 12, living_street: 10 },
    permittedSpeed: 10,
    unclassifiedSpeed: 15,
    passes: [...GATES, ...CAR_STOPPERS],
    surfaceSpeeds: {
      surface: { ...allAt(10, [...COBBLES, ...LOOSE]), ...allAt(8, BARE), ...allAt(WALKING_SPEED, SOFT) },
      tracktype: { grade3: 10, grade4: 8, grade5: 6 },
      smoothness: { bad: 10, very_bad: 8, horrible: 6, very_horrible: WALKING_SPEED },
    },
    delays: {
      right: 2,
      left: 4,
      hairpin: 0,
      giveWay: [0, 1, 4, 4],
      newRoad: 0,
      timesInTown: 1,
      offStreet: 0,
      signal: 8,
      uTurn: 60,
    },
  },
  foot: {
    name: 'foot',
    ...travellingAs(['foot']),
    speeds: { ...allAt(WALKING_SPEED, [...Object.keys(STREET_SPEEDS), ...PATHS]), steps: 2.5 },
    permittedSpeed: WALKING_SPEED,
    unclassifiedSpeed: WALKING_SPEED,
    passes: [...GATES, ...CAR_STOPPERS, ...WHEEL_STOPPERS],
    surfaceSpeeds: {},
  },
};

/** The values of `highway` that anyone may travel on, unlike `construction` or `proposed`. */
export const HIGHWAYS: ReadonlySet<string> = new Set([
  ...Object.values(PROFILES).flatMap(({ speeds }) => Object.keys(speeds)),
  'bridleway',
  'busway',
]);

const RANKS: ReadonlyMap<string, number> = new Map(
  Object.entries({
    ...allAt(1, ['service', 'track', 'cycleway']),
    ...allAt(2, ['living_street', 'residential', 'unclassified', 'road']),
    tertiary: 3,
    secondary: 4,
    primary: 5,
    trunk: 6,
    motorway: 7,
  }),
);
export const STREET_RANK = 2;
export const TRUNK_RANK = 6;

/** How major a class is. A line of no class counts as a street. */
export function rankOf(highway: string): number {
  return HIGHWAYS.has(highway) ? (RANKS.get(highway.replace('_link', '')) ?? 0) : STREET_RANK;
}
