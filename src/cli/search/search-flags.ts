/** The flags for a finder's options and a query's, which several commands share. */
import { type Command, InvalidArgumentError, type Option } from 'commander';
import type { Algorithm, DiagonalRule, FinderOptions, HeuristicName, QueryOptions } from '../../index.js';
import { choice, costTable, namesOf, numberFrom, wholeFrom } from '../flags.js';

export const ALGORITHMS = namesOf<Algorithm>({
  auto: 0,
  astar: 0,
  jps: 0,
  dijkstra: 0,
  bidirectional: 0,
  idastar: 0,
  greedy: 0,
  bfs: 0,
  dfs: 0,
  'cheapest-dfs': 0,
  'local-best-first': 0,
  'any-angle': 0,
});
const DIAGONAL_RULES = namesOf<DiagonalRule>({ never: 0, 'no-obstacles': 0, 'at-most-one': 0, always: 0 });
const HEURISTICS = namesOf<HeuristicName>({ manhattan: 0, octile: 0, euclidean: 0, chebyshev: 0, zero: 0 });

function unitCosts(text: string, earlier?: Readonly<Record<string, number>>): Record<number, number> {
  const entries = Object.entries(costTable(text, earlier)).map(([name, cost]) => {
    if (Number.isFinite(+name) && +name > 0) return [+name, cost];
    throw new InvalidArgumentError(`"${name}" must be one of the map's costs, a number above 0.`);
  });
  return Object.fromEntries(entries);
}

export type FinderFlags = Omit<FinderOptions, 'heuristic'> & { readonly heuristic?: HeuristicName | undefined };

export function diagonalFlag(): Option {
  return choice(
    '--diagonal <rule>',
    "when to step diagonally; by default never, or the file's own rule",
    DIAGONAL_RULES,
  );
}

/** All that a finder takes but the algorithm. */
export function addTuningFlags(command: Command): Command {
  return command
    .optionsGroup('Search:')
    .addOption(diagonalFlag())
    .addOption(choice('--heuristic <name>', 'the estimate; by default the one that fits the moves', HEURISTICS))
    .option('--weight <w>', 'search faster, for a cost of at most w times the least', numberFrom(1))
    .option('--pathmax', 'never let f fall along a path')
    .option('--size <cells>', 'the side of the unit, which stands on its top-left cell', wholeFrom(1))
    .option('--turn-cost <cost>', 'added for each change of heading', numberFrom(0))
    .option('--costs <table>', "what this unit pays for the map's costs, such as 6=2,9=wall", unitCosts);
}

export function addFinderFlags(command: Command): Command {
  const algorithm = choice('--algorithm <name>', 'by default auto, the fastest exact method', ALGORITHMS);
  return addTuningFlags(command.optionsGroup('Search:').addOption(algorithm));
}

/** `fileRule` is the diagonal rule of the map's format, which holds unless the flag is given. */
export function finderOptions(flags: FinderFlags, fileRule?: DiagonalRule): FinderFlags {
  const { algorithm, diagonal = fileRule, heuristic, weight, pathmax, size, turnCost, costs } = flags;
  return { algorithm, diagonal, heuristic, weight, pathmax, size, turnCost, costs };
}

export type QueryFlags = Pick<QueryOptions, 'output' | 'closest' | 'maxCost' | 'maxExpansions'>;

export function addLimitFlags(command: Command): Command {
  return command
    .option('--max-cost <cost>', 'give up on routes dearer than this', numberFrom(0))
    .option('--max-expansions <n>', 'give up after expanding this many nodes', wholeFrom(0));
}

export function addQueryFlags(command: Command): Command {
  return addLimitFlags(command.optionsGroup('Search:'))
    .option('--closest', 'with no route, go as near the goal as possible')
    .addOption(
      choice('--output <form>', "the path's shape: every cell, its turns, or any angle", [
        'cells',
        'waypoints',
        'smooth',
      ]),
    );
}

export function queryOptions({ output, closest, maxCost, maxExpansions }: QueryFlags): QueryFlags {
  return { output, closest, maxCost, maxExpansions };
}
