/** What each kind of traveller may use, and how fast. Access follows the OpenStreetMap wiki's worldwide defaults. */
import type { RoadProfile } from './types.js';

export interface Profile {
  readonly name: RoadProfile;
  /** The transport modes that it belongs to, the most specific first. */
  readonly modes: readonly string[];
  /** Km/h on each class of highway that is open unless tagged otherwise. */
  readonly speeds: Readonly<Record<string, number>>;
  /** Km/h on a class that is open only because a tag for one of its modes says so. */
  readonly permittedSpeed: number;
  /** Km/h on a GeoJSON line of no class. */
  readonly unclassifiedSpeed: number;
  /** The barriers that it passes unless tagged otherwise. */
  readonly passes: readonly string[];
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

export const PROFILES: Readonly<Record<RoadProfile, Profile>> = {
  car: {
    name: 'car',
    modes: ['motorcar', 'motor_vehicle', 'vehicle'],
    speeds: { motorway: 110, motorway_link: 60, ...STREET_SPEEDS },
    permittedSpeed: 10,
    unclassifiedSpeed: 50,
    passes: GATES,
  },
  bike: {
    name: 'bike',
    modes: ['bicycle', 'vehicle'],
    speeds: { ...allAt(15, Object.keys(STREET_SPEEDS)), cycleway: 18, track: 12, path: 12, living_street: 10 },
    permittedSpeed: 10,
    unclassifiedSpeed: 15,
    passes: [...GATES, ...CAR_STOPPERS],
  },
  foot: {
    name: 'foot',
    modes: ['foot'],
    speeds: { ...allAt(WALKING_SPEED, [...Object.keys(STREET_SPEEDS), ...PATHS]), steps: 2.5 },
    permittedSpeed: WALKING_SPEED,
    unclassifiedSpeed: WALKING_SPEED,
    passes: [...GATES, ...CAR_STOPPERS, ...WHEEL_STOPPERS],
  },
};

/** The values of `highway` that anyone may travel on, unlike `construction` or `proposed`. */
export const HIGHWAYS: ReadonlySet<string> = new Set([
  ...Object.values(PROFILES).flatMap(({ speeds }) => Object.keys(speeds)),
  'bridleway',
  'busway',
]);
