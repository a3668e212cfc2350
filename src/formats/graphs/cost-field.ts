/** Chooses the column or attribute that holds the edges' costs, in the same way for every kind of graph file. */
import { describe, type WayfastError } from '../../core/errors.js';
import { named } from '../options.js';
import type { Position, Source } from '../source.js';
import { listOf } from '../wording.js';

export const COST = /^(cost|weight|w)$/;
export const MEASURE = /^(cost|weight|length|dist|time|duration|minutes|seconds|km|miles|price)/;
export const DIRECTION = /^(oneway|(un)?directed|direction|bidirectional|twoway)$/;
export const REVERSE_COST = /^(reverse|rev|r)cost$/;

/** The likeliest first. Any other name comes after these, unless it is one of `NO_COSTS`. */
const COST_NAMES = [/^cost$/, COST, MEASURE, /^(len|value)$/];
const NO_COSTS = [/(id|name|label|type|key|speed|capacity|lanes|geometry|stamp|district)$/, DIRECTION, REVERSE_COST];
/** As the option `costField`, this makes every edge cost 1. */
const NONE = 'none';

/** What a file has to choose from. */
export interface Fields extends Position {
  readonly kind: 'column' | 'attribute';
  /** All that the user may choose. */
  readonly names: readonly string[];
  /** Those that may be the cost when the user does not choose. */
  readonly likely: readonly string[];
}

export function headingOf(name: string): string {
  return name.toLowerCase().replace(/[^a-z\d]/g, '');
}

/** Whether a column or an attribute is named as a heuristic's values are: `h`, `h(n)`, `h_SLD`, `Estimate`. */
export function isEstimateName(name: string): boolean {
  return /^h(n|x|\d|sld|val(ue)?s?|cost|score|from|to)?$|^sld$|heuristic|^estimat|^straightline/.test(headingOf(name));
}

/** A graph holds no estimates, so a file's would otherwise be dropped without a word. */
export function noteUnusedEstimates({ notes, options }: Source, kind: Fields['kind'], names: Iterable<string>): void {
  const name = [...names].find(isEstimateName);
  if (name === undefined) return;
  const where = options.labels ? '' : ' to --estimates (readEstimates)';
  notes.push(`The ${kind} ${describe(name)} is not used. As a heuristic, give a table of node and h${where}.`);
}

export function mayBeCost(name: string): boolean {
  return !NO_COSTS.some((pattern) => pattern.test(headingOf(name)));
}

export function isNamedLikeCost(name: string): boolean {
  return mayBeCost(name) && COST_NAMES.some((pattern) => pattern.test(headingOf(name)));
}

export function isChosenField({ options }: Source, name: string): boolean {
  return name.toLowerCase() === options.costField?.toLowerCase();
}

/** Undefined when every edge costs 1. */
export function costFieldOf(source: Source, fields: Fields): string | undefined {
  const { kind, names, likely, line } = fields;
  const { costField: value } = source.options;
  if (value !== undefined) {
    const name = names.find((other) => isChosenField(source, other));
    if (name !== undefined || isChosenField(source, NONE)) return name;
    const choices = [...names, NONE];
    const message = `no ${kind} of costs is named ${describe(value)}. ${named('costField')} takes: ${listOf(choices)}.`;
    throw source.error(message, { line, option: 'costField', value, choices }, 'invalid-option');
  }
  const tiers = COST_NAMES.map((pattern) => likely.filter((name) => pattern.test(headingOf(name))));
  const best = tiers.find(({ length }) => length > 0) ?? likely;
  if (best.length > 1) throw unclearCost(source, fields, best);
  return best[0];
}

export function unclearCost(source: Source, { kind, names, line }: Fields, rivals: readonly string[]): WayfastError {
  const problem = `any of the ${kind}s ${listOf(rivals)} may be the cost.`;
  const fix = `Name the right one with ${named('costField')}, or give it ${NONE} to make every edge cost 1.`;
  const choices = [...new Set([...rivals, ...names, NONE])];
  return source.ambiguity(`${problem} ${fix}`, { line, option: 'costField', choices });
}

/** A sentence to end a note, if the user could have chosen another field. */
export function otherFields({ options }: Source, others: readonly string[]): string {
  if (others.length === 0 || options.costField !== undefined) return '';
  return ` To use ${others.length > 1 ? 'one of ' : ''}${listOf(others)}, give it to ${named('costField', options)}.`;
}
