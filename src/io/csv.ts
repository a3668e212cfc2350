/** Finds the separator of delimited text, and splits a line at it. */

/** In order of precedence: a file with semicolons may have commas inside its numbers. A space is any run of white space. */
export const SEPARATORS: readonly string[] = ['\t', ';', '|', ',', ' '];

/**
 * The lines vote, so that the punctuation of a title does not decide. Undefined when no line fits any separator.
 * @param share - An earlier separator also wins with more than this share of the highest count of votes.
 */
export function findSeparator(
  lines: readonly string[],
  fits: (line: string, separator: string) => boolean,
  share = 1,
): string | undefined {
  const votes = SEPARATORS.map((separator) => lines.filter((line) => fits(line, separator)).length);
  const most = Math.max(...votes, 1);
  return SEPARATORS.find((_, index) => votes[index] === most || votes[index] > share * most);
}

/** Leaves the quotes on. Only between spaces do they hold a cell together; for other separators, use Papa Parse. */
export function splitLine(line: string, separator: string): string[] {
  return separator === ' ' ? (line.match(/"[^"]*"|\S+/g) ?? []) : line.split(separator);
}

/** The cells without the empty ones at either end. */
export function filledPart(cells: readonly string[]): readonly string[] {
  return cells.slice(cells.findIndex(Boolean), cells.findLastIndex(Boolean) + 1);
}
