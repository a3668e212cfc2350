/** Checks the names and values of options. Whether a map supports them is for its engine to say. */
import { badValue, describe, type ErrorDetails, WayfastError } from './errors.js';
import { ALGORITHMS, DIAGONAL_RULES, HEURISTICS, hasTrait, OUTPUTS } from './names.js';
import type { FinderOptions, HeuristicName } from './types.js';

/** A test for an option's value, the words for what passes it, and any names that it may be. */
export type Rule = readonly [accepts: (value: unknown) => boolean, expected: string, choices?: readonly string[]];
export type Rules = Readonly<Record<string, Rule>>;

export function oneOf(names: readonly string[]): Rule {
  return [(value) => names.includes(value as string), `one of ${names.join(', ')}`, names];
}

export function finiteFrom(least: number): Rule {
  return [(value) => Number.isFinite(value) && (value as number) >= least, `a finite number, ${least} or more`];
}

export function wholeFrom(least: number, most = Infinity): Rule {
  const range = most < Infinity ? ` from ${least} to ${most}` : `, ${least} or more`;
  return [
    (value) => Number.isInteger(value) && Number(value) >= least && Number(value) <= most,
    `a whole number${range}`,
  ];
}

/** For an option whose value is checked apart, because its error has another code. */
export const ANY_VALUE: Rule = [() => true, ''];
export const BOOLEAN: Rule = [(value) => typeof value === 'boolean', 'true or false'];
export const TEXT: Rule = [(value) => typeof value === 'string', 'a string'];
export const FUNCTION: Rule = [(value) => typeof value === 'function', 'a function'];
export const LIMIT: Rule = [(value) => typeof value === 'number' && value >= 0, 'a number, 0 or more'];
export const COUNT_LIMIT: Rule = [
  (value) => LIMIT[0](value) && Math.floor(value as number) === value,
  'a whole number, 0 or more',
];

export function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

/** Whether this is a plain object whose values are all costs above 0. */
export function isCostTable(value: unknown): value is object {
  return (
    isObject(value) &&
    !(Symbol.iterator in value) &&
    Object.values(value).every((cost) => typeof cost === 'number' && cost > 0)
  );
}

export const MOVEMENT_RULES: Rules = {
  diagonal: oneOf(DIAGONAL_RULES),
  size: [(value) => Number.isInteger(value) && (value as number) >= 1, 'a whole number, 1 or more'],
  costs: [
    (table) => isCostTable(table) && Object.keys(table).every((cost) => +cost > 0 && +cost < Infinity),
    'a table from finite grid costs to costs above 0, such as { 6: 2, 9: Infinity }',
  ],
  diagonalCost: [(value) => typeof value === 'number' && value >= 1 && value <= 2, 'a number from 1 to 2'],
};

export const FINDER_RULES: Rules = {
  ...MOVEMENT_RULES,
  algorithm: oneOf(ALGORITHMS),
  heuristic: [
    (value) => typeof value === 'function' || HEURISTICS.includes(value as HeuristicName),
    `a function or one of ${HEURISTICS.join(', ')}`,
    HEURISTICS,
  ],
  weight: finiteFrom(1),
  pathmax: BOOLEAN,
  turnCost: finiteFrom(0),
  landmarks: BOOLEAN,
};

export const QUERY_RULES: Rules = {
  output: oneOf(OUTPUTS),
  closest: BOOLEAN,
  avoid: [(value) => isObject(value) && Symbol.iterator in value, 'an array or another iterable'],
  within: LIMIT,
  extraCost: FUNCTION,
  maxCost: LIMIT,
  maxExpansions: COUNT_LIMIT,
  trace: FUNCTION,
};

/** Options that belong somewhere else, and the words that say where. */
export type Misplaced = readonly [rules: Rules, fix: string];

/** Throws unless each option is known to `caller` and is undefined or passes its rule. */
export function checkOptions(options: unknown, rules: Rules, caller: string, misplaced?: Misplaced): void {
  if (!isObject(options) || Array.isArray(options)) {
    const fix = `It takes an object with any of ${Object.keys(rules).join(', ')}.`;
    throw badValue('invalid-option', `${caller} was given`, options, fix);
  }
  for (const name in options) {
    const value = (options as Record<string, unknown>)[name];
    if (!Object.hasOwn(rules, name)) throw unknownOption(name, rules, caller, misplaced);
    const rule = rules[name];
    if (value === undefined || rule[0](value)) continue;
    const details = { option: name, value, ...(rule[2] && { choices: [...rule[2]] }) };
    const message = `The option ${name} is ${describe(value)}. It must be ${rule[1]}.`;
    throw new WayfastError('invalid-option', message, { details });
  }
}

function unknownOption(option: string, rules: Rules, caller: string, misplaced?: Misplaced): WayfastError {
  const details = { option, choices: Object.keys(rules) };
  const fix =
    misplaced && Object.hasOwn(misplaced[0], option) ? misplaced[1] : `It takes ${details.choices.join(', ')}.`;
  return new WayfastError('unknown-option', `${caller} has no option ${describe(option)}. ${fix}`, { details });
}

/** The error for two things that cannot go together. `refused` is an option's name, or its details. */
export function unsupported(
  subject: string,
  refused: string | ErrorDetails,
  fix = 'Leave one of them out.',
  words = typeof refused === 'string' ? refused : `the ${refused.option} ${refused.value}`,
): WayfastError {
  const details = typeof refused === 'string' ? { option: refused } : refused;
  return new WayfastError('unsupported-option', `${subject} cannot honour ${words}. ${fix}`, { details });
}

/** Refuses the options that an algorithm does not take on any kind of map. */
export function checkAlgorithm<Node>(options: FinderOptions<Node>): void {
  const { algorithm = 'auto', heuristic = 'zero', weight = 1, pathmax, landmarks } = options;
  let option: 'heuristic' | 'weight' | 'pathmax' | 'landmarks' | undefined;
  if (heuristic !== 'zero' && !hasTrait(algorithm, 'heuristic')) option = 'heuristic';
  if (weight > 1 && !hasTrait(algorithm, 'weight')) option = 'weight';
  if (pathmax && !hasTrait(algorithm, 'pathmax')) option = 'pathmax';
  if (landmarks && (algorithm === 'any-angle' || !hasTrait(algorithm, 'heuristic'))) option = 'landmarks';
  if (option) throw unsupported(`The algorithm ${algorithm}`, option, `Use astar, or leave ${option} out.`);
}
