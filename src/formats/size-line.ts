/** A first line that only gives the size of what follows, as the input of a programming exercise has. */
import type { Source } from './source.js';

const ONE_OR_TWO_NUMBERS = /^([1-9]\d{0,7})(?:[\s,;x×]+([1-9]\d{0,7}))?[\s,;]*$/;

export interface SizeLine {
  readonly line: number;
  readonly numbers: readonly number[];
}

export function sizeLineOf(source: Source): SizeLine | undefined {
  const [first] = source.filledLines();
  const numbers = ONE_OR_TWO_NUMBERS.exec(first?.text ?? '')?.slice(1);
  return numbers && { line: first.line, numbers: numbers.filter(Boolean).map(Number) };
}

/** In either order. One number is the side of a square. */
export function givesSize({ numbers: [first, second = first] }: SizeLine, width: number, height: number): boolean {
  return (first === width && second === height) || (first === height && second === width);
}
