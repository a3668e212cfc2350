/** Results go to standard output, and messages to standard error. */
import { styleText } from 'node:util';
import { type Ink, printable, type Screen, wrapItems } from '../../render/index.js';

type Style = Extract<Parameters<typeof styleText>[0], string>;

const CHUNK_LENGTH = 1 << 16;
const PIPE_COLUMNS = 100;
const USUAL_ROWS = 24;

const INK_STYLES: Readonly<Record<Ink, readonly Style[]>> = {
  ground: ['dim'],
  terrain: ['green'],
  wall: ['gray'],
  path: ['bold', 'yellow'],
  start: ['bold', 'inverse', 'green'],
  goal: ['bold', 'inverse', 'magenta'],
  open: ['bold', 'cyan'],
  closed: ['blue'],
  avoided: ['red'],
  portal: ['bold', 'inverse', 'blue'],
};

/** Gathers lines into chunks that are each worth one write. */
export function* inChunks(lines: string | Iterable<string>): Generator<string> {
  let chunk = '';
  for (const line of typeof lines === 'string' ? [lines] : lines) {
    chunk += `${line}\n`;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = '';
  }
  if (chunk) yield chunk;
}

/** Resolves to whether the output is still being read. */
export function write(data: string | Uint8Array): Promise<boolean> {
  return new Promise((resolve) => process.stdout.write(data, (error) => resolve(!error)));
}

/** Makes lines only as fast as they are read, and stops when the reader does. */
export async function print(lines: string | Iterable<string>): Promise<void> {
  for (const chunk of inChunks(lines)) if (!(await write(chunk))) return;
}

export function note(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

/** For standard output. It leaves the text plain in a pipe, and under NO_COLOR. */
export function paint(style: Style, text: string): string {
  return text && styleText(style, text);
}

export function terminal(): Screen {
  return {
    columns: process.stdout.columns || Number(process.env.COLUMNS) || PIPE_COLUMNS,
    rows: process.stdout.rows || USUAL_ROWS,
    paint: (ink, text) => INK_STYLES[ink].reduce((painted, style) => paint(style, painted), text),
  };
}

/** Labels beside their values. A list is wrapped to the terminal, and an undefined value is left out. */
export function facts(values: Readonly<Record<string, string | readonly string[] | undefined>>): string[] {
  const given = Object.entries(values).filter(([, value]) => value !== undefined);
  const indent = Math.max(...given.map(([label]) => label.length)) + 2;
  return given.flatMap(([label, value = '']) =>
    (typeof value === 'string' ? [value] : wrapItems(value, terminal().columns - indent)).map(
      (line, index) => (index === 0 ? paint('dim', label.padEnd(indent)) : ' '.repeat(indent)) + line,
    ),
  );
}
