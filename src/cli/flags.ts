/** What commands declare their flags with: parsers of values, and lists of choices. */
import { InvalidArgumentError, Option } from 'commander';
import { type FormatOption, OPTION_FLAGS } from '../formats/names.js';
import { WayfastError } from '../index.js';

/** `Number` alone would read an empty value as 0. */
export function toNumber(text: string): number {
  return text.trim() === '' ? Number.NaN : Number(text);
}

function parser(accepts: (value: number) => boolean, expected: string): (text: string) => number {
  return (text) => {
    if (accepts(toNumber(text))) return toNumber(text);
    throw new InvalidArgumentError(`It must be ${expected}.`);
  };
}

export function numberFrom(least: number, most: number = Number.MAX_VALUE): (text: string) => number {
  const range = most < Number.MAX_VALUE ? ` from ${least} to ${most}` : `, ${least} or more`;
  return parser((value) => value >= least && value <= most, `a number${range}`);
}

export function wholeFrom(least: number, most: number = Infinity): (text: string) => number {
  const range = most < Infinity ? ` from ${least} to ${most}` : `, ${least} or more`;
  return parser((value) => Number.isSafeInteger(value) && value >= least && value <= most, `a whole number${range}`);
}

/** For a flag that may be given more than once. */
export function repeated(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, text];
}

export function commaList(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, ...text.split(',').map((item) => item.trim())];
}

/** `3=2.5,7=wall` */
export function costTable(text: string, earlier: Readonly<Record<string, number>> = {}): Record<string, number> {
  const entries = commaList(text).map((entry) => {
    const [, name, price = ''] = /^(.+?)\s*=\s*([^=]+)$/.exec(entry) ?? [];
    const cost = /^(wall|inf|infinity)$/i.test(price) ? Infinity : toNumber(price);
    if (cost > 0) return [name, cost];
    throw new InvalidArgumentError(`Write "${entry}" as VALUE=COST, where the cost is above 0 or is "wall".`);
  });
  return { ...earlier, ...Object.fromEntries(entries) };
}

export function choice(flags: string, description: string, names: readonly string[]): Option {
  return new Option(flags, description).choices(names);
}

/** The flag for an option of the library. */
export function flagFor(option: string): string {
  return OPTION_FLAGS[option as FormatOption] ?? `--${option.replace(/[A-Z]/g, '-$&').toLowerCase()}`;
}

/** Throws if any of these options was given. */
export function refuseFlags(options: object, kind: string): void {
  const [name] = Object.entries(options).find(([, value]) => value !== undefined) ?? [];
  if (name) throw new FlagError(name, `${flagFor(name)} has no meaning on ${kind}. Leave it out.`);
}

/** A flag that cannot be used as given. The message names the flag, so no hint is printed after it. */
export class FlagError extends WayfastError {
  constructor(option: string, message: string) {
    super('invalid-option', message, { details: { option } });
  }
}
