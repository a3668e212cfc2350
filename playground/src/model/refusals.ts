/** The library's refusals in the page's own terms. They are worded from an error's details, never from its message. */
import type { Algorithm, ErrorCode, ErrorDetails, WayfastError } from 'wayfast';
import type { MapChoices, MapFormat } from 'wayfast/formats';

import { FIELD_LABELS, type FieldName, FORMAT_LABELS, isTableKind } from './reader-fields.js';
import { ALGORITHMS } from './settings.js';

/** A `WayfastError` as plain data. An error that leaves a worker loses its code and details. */
export interface Refusal {
  readonly code: ErrorCode;
  readonly details: ErrorDetails;
  /** Shown as it is when the refusal is not about one of the page's controls. */
  readonly message: string;
}

/** Every name that the user can choose from for a file. */
export interface Choices extends MapChoices {
  readonly format?: readonly MapFormat[];
  readonly portals?: readonly string[];
  readonly costField?: readonly string[];
}

const EITHER = new Intl.ListFormat('en-GB', { type: 'disjunction' });
const LONGEST_QUOTE = 100;
const UNCLEAR_COST = 'more than one column or attribute may be the cost.';

/** Files that the map reader knows, but that are not maps. */
const OTHER_KINDS: Readonly<Record<string, string>> = {
  scenario: 'this is a list of queries, not a map. Open the .map file that it is for.',
  strings: 'this is a list of strings. Save each one as a line of a text file, without its quotes.',
  mesh: 'this is a navigation mesh, which the playground cannot open. Use the command wayfast solve.',
  obj: 'this is a 3D level, which the playground cannot open. Use the command wayfast solve.',
};

export function refusalOf({ code, details, message }: WayfastError): Refusal {
  return { code, details, message };
}

export function wordSearchRefusal({ code, details, message }: Refusal, algorithm: Algorithm = 'auto'): string {
  if (code !== 'unsupported-option' || details.option !== 'layout') return message;
  return `${ALGORITHMS[algorithm].name} cannot honour the layout ${details.value}. Use ${ALGORITHMS.auto.name}.`;
}

/** Whether the file may well be right, and only needs a choice or another file from the user. */
export function isQuestion({ code }: Refusal): boolean {
  return code === 'ambiguous-file' || code === 'unreadable-file';
}

/** Whether a field of the file dialog could put it right. */
export function namesField({ details: { option } }: Refusal): boolean {
  return option !== undefined && option !== 'format' && Object.hasOwn(FIELD_LABELS, option);
}

export function choicesIn({ details: { option, choices = [], offered } }: Refusal): Choices {
  if (option === 'format') return isTableQuestion(choices) ? {} : { format: choices as MapFormat[] };
  if (option === 'portals' || option === 'costField') return { ...offered, [option]: choices };
  if (option !== 'level' && option !== 'layers' && option !== 'walls') return offered ?? {};
  return { ...offered, [option]: [...new Set([...choices, ...(offered?.[option] ?? [])])] };
}

export function wordReaderRefusal(refusal: Refusal): string {
  const { option, file } = refusal.details;
  if (option === 'readFile') return `The file “${file}” is missing. Drop it here, or use “Add files”.`;
  const problem =
    option !== undefined && Object.hasOwn(FIELD_LABELS, option) && problemWith(option as FieldName, refusal);
  return problem ? located(refusal, problem) : refusal.message;
}

/** For the text of an exercise. Its form has no fields for the reader's options, so the text itself must change. */
export function wordTypedRefusal(refusal: Refusal): string {
  const { option, value } = refusal.details;
  if (option === 'decimal')
    return located(refusal, `${unclearNumber(value)} Write it with a decimal point, and no groups.`);
  return option === 'costField' ? located(refusal, `${UNCLEAR_COST} Head the right one “cost”.`) : refusal.message;
}

function located({ details: { file = 'The file', line } }: Refusal, problem: string): string {
  return `${file}${line ? `, line ${line}` : ''}: ${problem}`;
}

function problemWith(option: FieldName, { code, details: { value, choices = [] } }: Refusal): string | undefined {
  if (code === 'unsupported-option') {
    if (choices.length > 0)
      return `in this kind of file, ${field(option)} takes ${EITHER.format(choices.map(quoted))}.`;
    return `${field(option)} ${Array.isArray(value) ? 'names nothing in this' : 'does not apply to this kind of'} file. Clear it.`;
  }
  switch (`${code} ${option}`) {
    case 'ambiguous-file format':
      if (choices.length === 1)
        return `this row may be an edge, or may count the nodes and edges. Delete it if it is a count. Otherwise set ${field('format')} to ${formatLabels(choices)}.`;
      return isTableQuestion(choices)
        ? `these columns of numbers may be a map or a list of edges. Say which with ${field('tableAs')}.`
        : `this fits more than one format: ${formatLabels(choices)}. Say which with ${field('format')}.`;
    case 'invalid-file format':
      return OTHER_KINDS[String(value)];
    case 'ambiguous-file layers':
      return `the file does not say where the walls are. Choose ${field('layers')}, or fill in ${field('walls')}.`;
    case 'ambiguous-file walls':
      return `the file does not say ${unknownValues(value)}. Fill in ${fields('walls', 'open', 'tileCosts')}.`;
    case 'ambiguous-file decimal':
      return `${unclearNumber(value)} Choose a ${field('decimal')}.`;
    case 'ambiguous-file costField':
      return `${UNCLEAR_COST} Choose a ${field('costField')}.`;
    case 'invalid-option costField':
      return `no column or attribute of costs is named ${quoted(value)}. Change or clear ${field('costField')}.`;
    case 'invalid-cost walls':
      return `a cost cannot be ${quoted(value)}: it must be above 0. If it stands for a wall, add it to ${field('walls')}.`;
    case 'invalid-option level':
      return `there is no level ${quoted(value)}. Choose another ${field('level')}.`;
    case 'invalid-option layers':
      return `${quoted(value)} is not a layer that can be read. Choose other ${field('layers')}.`;
    case 'invalid-option portals':
      return `no object refers to another by ${quoted(value)}. Change or clear ${field('portals')}.`;
    case 'invalid-option tileCosts':
      return typeof value === 'object'
        ? `${field('tileCosts')} takes values with costs above 0, such as 3=2.5, 7=wall.`
        : undefined;
    default:
      return undefined;
  }
}

function isTableQuestion(formats: readonly string[]): boolean {
  return formats.length > 1 && formats.every(isTableKind);
}

function unclearNumber(value: unknown): string {
  return `${quoted(value)} is one number with a decimal point and another with a decimal comma.`;
}

function unknownValues(value: unknown): string {
  if (value === undefined) return 'which of its values are walls';
  return value === 'blank' ? 'what an empty cell means. Its name here is “blank”' : `what ${quoted(value)} means`;
}

function field(name: FieldName): string {
  return `“${FIELD_LABELS[name]}”`;
}

function fields(...names: FieldName[]): string {
  return EITHER.format(names.map(field));
}

function formatLabels(formats: readonly string[]): string {
  return EITHER.format(formats.map((format) => FORMAT_LABELS[format as MapFormat]));
}

function quoted(value: unknown): string {
  const text = String(value);
  return `“${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}”`;
}
