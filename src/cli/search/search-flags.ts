/** The flags for a finder's options and a query's, which several commands share. */

import { type Command, InvalidArgumentError, type Option } from 'commander';
import { ALGORITHMS, DIAGONAL_RULES, HEURISTICS, OUTPUTS } from '../../core/names.js';
import type { DiagonalRule, FinderOptions, HeuristicName, QueryOptions } from '../../index.js';
import { choice, costTable, numberFrom, wholeFrom } from '../flags.js';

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

/** Every finder option except the algorithm. */
export function addTuningFlags(command: Command): Command {
  return command
    .optionsGroup('Search:')
    .addOption(diagonalFlag())
    .option('--diagonal-cost <cost>', 'what a diagonal step costs, from 1 to 2; by default √2', numberFrom(1, 2))
    .addOption(choice('--heuristic <name>', 'the estimate; by default the one that fits the moves', HEURISTICS))
    .option('--weight <w>', 'search faster, for a cost of at most w times the least', numberFrom(1))
    .option('--pathmax', 'never let f fall along a path')
    .option('--landmarks', 'on a grid, spend set-up time and memory to make each search quicker')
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
  const {
    algorithm,
    diagonal = fileRule,
    diagonalCost,
    heuristic,
    weight,
    pathmax,
    landmarks,
    size,
    turnCost,
    costs,
  } = flags;
  return { algorithm, diagonal, diagonalCost, heuristic, weight, pathmax, landmarks, size, turnCost, costs };
}

type QueryFlags = Pick<QueryOptions, 'output' | 'closest' | 'within' | 'maxCost' | 'maxExpansions'>;

/** The flags that say when a search ends. */
export function addLimitFlags(command: Command): Command {
  return command
    .option('--within <distance>', 'on a grid, stop this near the goal, in a straight line', numberFrom(0))
    .option('--max-cost <cost>', 'give up on routes that cost more than this', numberFrom(0))
    .option('--max-expansions <n>', 'give up after expanding this many nodes', wholeFrom(0));
}

export type SearchFlags = FinderFlags & QueryFlags;

/** Every option of a finder and of a query. */
export function addSearchFlags(command: Command): Command {
  return addLimitFlags(addFinderFlags(command))
    .option('--closest', 'with no route, go as near the goal as possible')
    .addOption(choice('--output <form>', "the path's shape: every cell, its turns, or any angle", OUTPUTS));
}

export function queryOptions({ output, closest, within, maxCost, maxExpansions }: QueryFlags): QueryFlags {
  return { output, closest, within, maxCost, maxExpansions };
}
