/** Everything that is known of a network once its file has been read. None of it changes afterwards. */
import type { Input } from '../read/input.js';
import type { RoadProfile } from '../types.js';
import { findIslands, type Islands } from './islands.js';
import { joinLinks } from './join-links.js';
import { buildJunctions, type Junctions } from './junctions.js';
import type { Links } from './links.js';
import type { RoadSegments } from './segments.js';
import { Snapper } from './snapper.js';

export interface RoadData extends Junctions, Islands {
  readonly profile: RoadProfile;
  /** `'custom'` stands for a cost function. */
  readonly prefer: 'fastest' | 'shortest' | 'custom';
  readonly links: Links;
  readonly snapper: Snapper;
}

export function buildRoadData(segments: RoadSegments, input: Input): RoadData {
  const { cost, prefer = 'fastest' } = segments.options;
  const profile = segments.profile.name;
  if (segments.tails.length === 0) {
    const fix = cost ? 'Check the cost function' : 'Check that it holds roads and their nodes, or try another profile';
    throw input.error('invalid-map', `${input.name} has no road that is open to the ${profile} profile. ${fix}.`);
  }
  const joined = joinLinks(segments);
  const { links } = joined;
  const junctions = buildJunctions(segments, joined);
  const islands = findIslands(joined, junctions);
  return { profile, prefer: cost ? 'custom' : prefer, links, snapper: Snapper.build(links), ...junctions, ...islands };
}
