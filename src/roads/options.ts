import {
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
};

export function checkRoadOptions(options: RoadOptions, rules: Rules, caller: string): void {
  checkOptions(options, rules, caller);
  if (options.cost && options.prefer) throw unsupported('A network with a cost function', 'prefer');
}
