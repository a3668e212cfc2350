/** Costs as attributes and labels hold them: a number, perhaps with a unit, as in `2,5 km` or `$40`. */
import { describe } from '../../core/errors.js';
import { isNumeric, numberReader } from '../numbers.js';
import type { Position, Source } from '../source.js';

const LONGEST_AMOUNT = 100;
const WITH_UNIT = /^(\p{Sc}?)\s*(.*\d)\s*(\p{L}{1,10}\.?|\p{Sc}|)$/u;
const CAPTION = /^(w|weight|c|cost|d|dist|distance|length) ?[:=] ?/i;
const ORDINAL = /\d(st|nd|rd|th)$/i;

interface Amount {
  readonly number: string;
  readonly unit: string;
}

export function amountIn(given: string | undefined): Amount | undefined {
  const text = given?.trim().replace(CAPTION, '') ?? '';
  if (isNumeric(text)) return { number: text, unit: '' };
  if (text.length > LONGEST_AMOUNT || ORDINAL.test(text)) return undefined;
  const [, before, number, after] = WITH_UNIT.exec(text) ?? [];
  if (!number || !isNumeric(number)) return undefined;
  // "1 mile" and "2 miles" agree, but "m" and "ms" do not.
  return { number, unit: before + after.toLowerCase().replace(/(?<=\p{L}{2})s?\.?$/u, '') };
}

/** Reads each of `texts`, and gives NaN for one that is no amount. Units are not converted, so all must have the same. */
export function amountReader(
  source: Source,
  texts: readonly (string | undefined)[],
): (text: string | undefined, position: Position) => number {
  const numberOf = numberReader(source, {
    separator: ' ',
    walk: (visit) => visit({ cells: texts.flatMap((text) => amountIn(text)?.number ?? []), line: 0 }),
  });
  let first: { readonly text: string | undefined; readonly unit: string } | undefined;
  return (text, position) => {
    const amount = amountIn(text);
    if (!amount) return Number.NaN;
    const number = numberOf(amount.number, position);
    // These two are the same in any unit.
    if (number === 0 || number === Infinity) return number;
    first ??= { text, unit: amount.unit };
    if (amount.unit === first.unit) return number;
    const problem = `the costs ${describe(first.text)} and ${describe(text)} are not in the same unit.`;
    throw source.error(`${problem} Write them all in one.`, { ...position, value: text }, 'invalid-cost');
  };
}
