/** What the cuts share. A file may be large, so they look at its ends before they split all of it. */
import { type Line, linesOf } from '../../grid/map/text.js';
import type { Statements } from '../source.js';

export interface Cut {
  readonly text: string;
  readonly note?: string;
  readonly says?: Statements;
}

/** No title, legend or remark is longer. */
export const END_LENGTH = 4096;

export function* filledLinesOf(text: string): Generator<Line> {
  for (const line of linesOf(text)) if (line.text.trim()) yield line;
}

export function firstLinesOf(text: string, count: number): Line[] {
  const lines: Line[] = [];
  for (const line of filledLinesOf(text)) if (lines.push(line) === count) break;
  return lines;
}

export function wordsOf(line: string): string[] {
  return line.match(/"[^"]*"|[^\s,;|]+/g) ?? [];
}

export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) line += 1;
  return line;
}

/** Empties the lines above `first`, and drops those below `last`. */
export function between(text: string, first: number, last: number): string {
  let [start, end] = [0, 0];
  for (let line = 1; line <= last; line++) {
    if (line === first) start = end;
    end = text.indexOf('\n', end) + 1 || text.length;
  }
  return '\n'.repeat(first - 1) + text.slice(start, end);
}
