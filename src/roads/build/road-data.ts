/** Everything that is known of a network once its file has been read. None of it changes afterwards. */
import { WayfastError } from '../../core/errors.js';
import type { RoadProfile } from '../types.js';
import type { Draft } from './draft.js';
import { findIslands, type Islands } from './islands.js';
import { joinLinks } from './join-links.js';
import { buildJunctions, type Junctions } from './junctions.js';
import type { Links } from './links.js';
import { Snapper } from './snapper.js';

export interface Layout extends Junctions, Islands {
  readonly profile: RoadProfile;
  /** `'custom'` stands for a cost function. */
  readonly prefer: 'fastest' | 'shortest' | 'custom';
  readonly links: Links;
  readonly snapper: Snapper;
}

export function layoutOf(draft: Draft, name: string): Layout {
  const { cost, prefer = 'fastest' } = draft.options;
  const profile = draft.profile.name;
  if (draft.tails.length === 0) {
    const mend = cost
      ? 'Check the cost function.'
      : 'Check that it holds roads and their nodes, or try another profile.';
    throw new WayfastError('invalid-map', `${name} has no road that is open to the ${profile} profile. ${mend}`);
  }
  const joined = joinLinks(draft);
  const { links, laneTails } = joined;
  const junctions = buildJunctions(draft, joined);
  const islands = findIslands(links, laneTails, junctions);
  return { profile, prefer: cost ? 'custom' : prefer, links, snapper: Snapper.build(links), ...junctions, ...islands };
}
