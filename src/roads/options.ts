import {
  BOOLEAN,
  COUNT_LIMIT,
  checkOptions,
  FUNCTION,
  finiteFrom,
  LIMIT,
  oneOf,
  type Rules,
  TEXT,
  unsupported,
} from '../core/options.js';
import { ROAD_ALGORITHMS, ROAD_PREFERENCES, ROAD_PROFILES } from './names.js';
import type { RoadOptions } from './types.js';

export const ROAD_RULES: Rules = {
  profile: oneOf(ROAD_PROFILES),
  prefer: oneOf(ROAD_PREFERENCES),
  cost: FUNCTION,
  joinDistance: finiteFrom(0),
  turnDelays: BOOLEAN,
};
export const READ_RULES: Rules = {
  ...ROAD_RULES,
  name: TEXT,
  maxNodes: COUNT_LIMIT,
  maxBytes: COUNT_LIMIT,
};
export const SNAP_RULES: Rules = { maxSnapDistance: LIMIT };
export const ROUTE_RULES: Rules = {
  ...SNAP_RULES,
  algorithm: oneOf(ROAD_ALGORITHMS),
  trace: FUNCTION,
  via: [Array.isArray, 'an array of positions'],
  steps: BOOLEAN,
};
export const TRIP_RULES: Rules = { ...SNAP_RULES, roundTrip: BOOLEAN, steps: BOOLEAN };
export const CHANGE_RULES: Rules = {
  way: [(id) => typeof id === 'string' || Number.isFinite(id), "a way's id, as a number or a string"],
  closed: BOOLEAN,
  speed: [(speed) => Number.isFinite(speed) && (speed as number) >= 0.01, 'a finite number of km/h, 0.01 or more'],
};

export function checkRoadOptions(options: RoadOptions, rules: Rules, caller: string): void {
  checkOptions(options, rules, caller);
  if (options.cost && options.prefer) throw unsupported('A network with a cost function', 'prefer');
}
