/** Reads delimited text as it arrives. A damaged row is reported by itself, and never swallows the rows after it. */

import Papa from 'papaparse';
import { splitLine } from '../../io/csv.js';
import { fileError } from '../files/read.js';

export interface Line {
  readonly text: string;
  readonly number: number;
}

export interface Row {
  readonly line: number;
  /** Trimmed. Undefined when a quote is left open. */
  readonly cells: readonly string[] | undefined;
}

const LONGEST_LINE = 1 << 20;
/** A quoted cell may hold line breaks, but a quote that is still open after this many is taken for a mistake. */
const MOST_LINES_IN_A_ROW = 20;

/** The lines of each chunk together, because waiting for them one at a time would take longer than a search. */
export async function* linesOf(chunks: AsyncIterable<Uint8Array>, path: string): AsyncGenerator<Line[]> {
  const decoder = new TextDecoder();
  let rest = '';
  let count = 0;
  const numbered = (text: string): Line => ({ text, number: ++count });
  for await (const chunk of chunks) {
    // A carriage return at the very end may yet be followed by its line feed.
    const texts = (rest + decoder.decode(chunk, { stream: true })).split(/\r\n|\n|\r(?!$)/);
    rest = texts.pop() ?? '';
    yield texts.map(numbered);
    if (rest.length <= LONGEST_LINE) continue;
    const problem = `this line is past the limit of ${LONGEST_LINE} characters. Give one query on each line.`;
    throw fileError(path, count + 1, problem, 'too-large');
  }
  yield [numbered(rest + decoder.decode())];
}

export function cellsOf(text: string, separator: string): string[] | undefined {
  if (separator === ' ') return splitLine(text, separator).map((cell) => cell.replace(/^"(.*)"$/, '$1'));
  if (!text.includes('"')) return text.split(separator).map((cell) => cell.trim());
  const tight = text.trimEnd().replaceAll(`${separator} "`, `${separator}"`);
  const { data, errors } = Papa.parse<string[]>(tight, { delimiter: separator, newline: '\r' });
  return errors.length > 0 ? undefined : data[0].map((cell) => cell.trim());
}

export class RowSplitter {
  private waiting: Line[] = [];

  constructor(private readonly separator: string) {}

  /** The rows that these lines complete. At the end, call it with none to have the rest. */
  *rows(lines?: readonly Line[]): Generator<Row> {
    const waiting = this.waiting.concat(lines ?? []);
    this.waiting = [];
    for (let first = 0; first < waiting.length; ) {
      let { text } = waiting[first];
      let cells = cellsOf(text, this.separator);
      let end = first + 1;
      for (; !cells && end - first < MOST_LINES_IN_A_ROW && end < waiting.length; end++) {
        text += `\n${waiting[end].text}`;
        if (waiting[end].text.includes('"')) cells = cellsOf(text, this.separator);
      }
      if (!cells && lines && end - first < MOST_LINES_IN_A_ROW) {
        this.waiting = waiting.slice(first);
        return;
      }
      yield { line: waiting[first].number, cells };
      first = cells ? end : first + 1;
    }
  }
}
