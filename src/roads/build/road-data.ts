/** Everything that is known of a network once its file has been read. None of it changes afterwards. */
import { unsupported } from '../../core/options.js';
import type { Input } from '../read/input.js';
import type { RoadProfile } from '../types.js';
import { findComponents, findIslandKinds } from './islands.js';
import { joinLinks } from './join-links.js';
import { buildJunctions, type Junctions } from './junctions.js';
import type { Links } from './links.js';
import type { RoadSegments, Ways } from './segments.js';
import { Snapper } from './snapper.js';
import { Turns } from './turns.js';

export interface RoadData extends Junctions {
  readonly profile: RoadProfile;
  /** `'custom'` stands for a cost function. */
  readonly prefer: 'fastest' | 'shortest' | 'custom';
  readonly links: Links;
  readonly snapper: Snapper;
  /** As in islands.ts. */
  readonly components: Int32Array;
  readonly islandKinds: Uint8Array;
  /** Undefined in a network that was saved as version 1. */
  readonly detail: RoadDetail | undefined;
}

export interface RoadDetail {
  readonly turns: Turns;
  /** For each node, the lane by which it is reached; -1 for a junction that many lanes share. */
  readonly nodeLanes: Int32Array;
  /** A saved file's are parsed only when they are needed. */
  ways(): Ways;
}

export function detailFor({ detail }: RoadData, option: string): RoadDetail {
  if (detail) return detail;
  const subject = 'A network that was saved as version 1 has no names or ids of ways, so it';
  throw unsupported(subject, option, 'Prepare the original file again.');
}

export function buildRoadData(segments: RoadSegments, input: Input): RoadData {
  const { cost, prefer = 'fastest' } = segments.options;
  const profile = segments.profile.name;
  if (segments.tails.length === 0) {
    const fix = cost ? 'Check the cost function' : 'Check that it holds roads and their nodes, or try another profile';
    const message = `${input.name} has no road that is open to the ${profile} profile. ${fix}.`;
    throw input.error('invalid-map', message, cost ? {} : { option: 'profile', value: profile });
  }
  const joined = joinLinks(segments);
  const { links } = joined;
  const turns = Turns.build(joined, segments);
  const { nodeLanes, ...junctions } = buildJunctions(segments, joined, turns);
  return {
    profile,
    prefer: cost ? 'custom' : prefer,
    links,
    snapper: Snapper.build(links),
    ...junctions,
    components: findComponents(turns),
    islandKinds: findIslandKinds(links, junctions),
    detail: detailOf(turns, nodeLanes, segments.ways),
  };
}

/** It stands apart so that its closure does not keep the segments alive. */
function detailOf(turns: Turns, nodeLanes: Int32Array, ways: Ways): RoadDetail {
  return { turns, nodeLanes, ways: () => ways };
}
