/** JSON and XML files, parsed within a size limit and checked against a schema. */
import { SaxesParser } from 'saxes';
import * as v from 'valibot';
import { describe, printable, WayfastError } from '../core/errors.js';
import { checkFileSize, type Source } from './source.js';

/** Parsed, a document takes many times the room of its text. */
const MAX_DOCUMENT_BYTES = 2 ** 26;
const MAX_DEPTH = 100;

export interface XmlElement {
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly children: XmlElement[];
  readonly line: number;
  /** In the pieces that comments and child elements leave. */
  readonly text: string[];
}

export function isXml(source: Source): boolean {
  return /^\s*</.test(source.text);
}

function textOf(source: Source): string {
  source.at({}, () => checkFileSize(source.text.length, MAX_DOCUMENT_BYTES));
  return source.text;
}

export function parseJson(source: Source): unknown {
  const text = textOf(source);
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as Error;
    const offset = /position (\d+)/.exec(message)?.[1];
    const line = offset ? text.slice(0, Number(offset)).split('\n').length : undefined;
    throw source.error(`this is not valid JSON (${printable(message)}). Fix it, or save it again.`, { line });
  }
}

export function parseXml(source: Source): XmlElement {
  const text = textOf(source);
  const parser = new SaxesParser({ position: false, xmlns: false });
  const open: XmlElement[] = [{ tag: '', attributes: {}, children: [], line: 0, text: [] }];
  parser.on('opentag', ({ name, attributes }) => {
    const element = { tag: name, attributes, children: [], line: parser.line, text: [] };
    open[open.length - 1].children.push(element);
    checkDepth(source, open.push(element));
  });
  parser.on('closetag', () => open.pop());
  for (const event of ['text', 'cdata'] as const) parser.on(event, (part) => open[open.length - 1].text.push(part));
  try {
    // The declaration must come first, but an editor may have left blank lines above it.
    parser.write(text.replace(/^(\s+)(<\?xml[^>]*>)/, '$2$1')).close();
  } catch (error) {
    if (error instanceof WayfastError) throw error;
    const detail = printable((error as Error).message.slice(0, 200));
    throw source.error(`this is not valid XML (${detail}). Fix it, or save it again.`, parser);
  }
  return open[0].children[0];
}

/** Without its namespace. */
export function tagOf({ tag }: XmlElement): string {
  return tag.slice(tag.indexOf(':') + 1);
}

export function within(element: XmlElement, tag: string): XmlElement[] {
  return element.children.filter((child) => tagOf(child) === tag);
}

export function checkDepth(source: Source, depth: number): void {
  if (depth > MAX_DEPTH) throw source.error(`it is nested past the limit of ${MAX_DEPTH} deep.`, {}, 'too-large');
}

/** `what` names the part of the file that the value is. */
export function checked<Schema extends v.GenericSchema>(
  source: Source,
  schema: Schema,
  value: unknown,
  what: string,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = v.getDotPath(issue);
  const subject = path ? `${printable(path)} of ${what}` : what;
  const problem =
    issue.input === undefined
      ? `${subject} is missing`
      : `${subject} is ${describe(issue.input)}, where ${issue.expected ?? `a ${issue.type} value`} is expected`;
  throw source.error(`${problem}. Save the file again from its editor.`, { value: issue.input });
}

/** XML gives every number as text. */
export const NUMBER = v.pipe(v.union([v.number(), v.string()]), v.transform(Number), v.number(), v.finite());
export const PIXELS = v.optional(NUMBER, 0);
export const INTEGER = v.pipe(NUMBER, v.safeInteger());
export const COUNT = v.pipe(INTEGER, v.minValue(0));
export const SIZE = v.pipe(NUMBER, v.gtValue(0));
/** Long lists of cells are checked as they are used, instead of being copied. */
export const LIST = v.custom<unknown[]>(Array.isArray);
