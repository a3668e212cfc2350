/** `--estimates`: a graph's heuristic, from a table of each node and its h. */
import { Option } from 'commander';
import { hasTrait } from '../../core/names.js';
import { readEstimates } from '../../formats/lazy.js';
import { Graph, type NodeId } from '../../index.js';
import { reviewEstimates } from '../../render/index.js';
import type { ReaderFlags } from '../files/maps.js';
import { nameOf, readInput } from '../files/read.js';
import { FlagError } from '../flags.js';
import { note } from '../terminal/output.js';
import type { Node, Problem } from './problem.js';
import type { FinderFlags } from './search-flags.js';

export interface EstimateFlags {
  readonly estimates?: string;
}

export interface TableHeuristic {
  /** It takes no goal, so the backward half of a bidirectional search uses 0. */
  heuristic(node: Node): number;
  readonly verdict: string;
}

export function estimatesFlag(): Option {
  const description = "a graph's heuristic: a table of each node and its h";
  return new Option('--estimates <file>', description).conflicts('heuristic').helpGroup('Search:');
}

/** Undefined without the flag. Prints where the table is not admissible or not consistent. */
export async function readTableHeuristic(
  { map, to }: Problem,
  mapFile: string | undefined,
  { estimates: file, algorithm = 'auto', decimal }: EstimateFlags & FinderFlags & ReaderFlags,
): Promise<TableHeuristic | undefined> {
  if (file === undefined) return undefined;
  const refusal = (problem: string): Error => new FlagError('estimates', problem);
  if (!(map instanceof Graph)) throw refusal('--estimates is for a graph. On a grid or a maze, use --heuristic.');
  if (!hasTrait(algorithm, 'heuristic')) {
    throw refusal(`The algorithm ${algorithm} uses no estimates. Use astar or greedy, or leave --estimates out.`);
  }
  if (file === '-' && mapFile === '-') {
    throw refusal('The graph and --estimates cannot both come from standard input. Save one of them as a file.');
  }
  const { values, notes } = readEstimates(await readInput(file), map, { name: nameOf(file), decimal });
  const { verdict, faults } = reviewEstimates(map, to as NodeId[], values);
  for (const sentence of [...notes, ...faults]) note(sentence);
  return { heuristic: (node) => values.get(node as NodeId) as number, verdict };
}
