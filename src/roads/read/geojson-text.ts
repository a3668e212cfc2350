/** Parses GeoJSON as it is met: one object, one on each line, or a text sequence (RFC 8142), perhaps fenced as Markdown. */
import type { ByteStream } from './byte-stream.js';
import { CUT_SMALLER_AREA, type Input } from './input.js';

/** GeoJSON is parsed whole, and its objects take several times the memory of its text. */
const LARGEST_GEOJSON = 400_000_000;
const RECORD_SEPARATOR = '\x1e';
const OPENING_FENCE = /^(```|~~~)[^\r\n]*[\r\n]/;

export function opensAsJson(text: string): boolean {
  return ['{', '[', RECORD_SEPARATOR].includes(text.replace(OPENING_FENCE, '').trimStart()[0]);
}

export async function readJson(bytes: ByteStream, input: Input): Promise<unknown> {
  const json = await bytes.take(LARGEST_GEOJSON + 1);
  if (json.length > LARGEST_GEOJSON) throw input.tooLarge(LARGEST_GEOJSON, 'bytes of GeoJSON', CUT_SMALLER_AREA);
  const text = withoutFences(new TextDecoder().decode(json).trim());
  const parse = (record: string, place: string): unknown => {
    try {
      return JSON.parse(record);
    } catch (cause) {
      const fault = JSON.stringify((cause as Error).message);
      throw input.invalid(
        `the JSON is damaged or cut short (${fault}). Export it as one FeatureCollection.`,
        place,
        cause,
      );
    }
  };
  const records = recordsIn(text);
  if (records.length === 1) return parse(records[0], '');
  return { type: 'FeatureCollection', features: records.map((record, index) => parse(record, `features[${index}]`)) };
}

function withoutFences(text: string): string {
  const [opening, fence] = OPENING_FENCE.exec(text) ?? [];
  if (!opening) return text;
  const end = text.search(new RegExp(`[\r\n]${fence}`));
  return text.slice(opening.length, end < 0 ? undefined : end).trim();
}

/** Within one JSON value, a closing brace is never followed by an opening one. */
function recordsIn(text: string): string[] {
  if (text.startsWith(RECORD_SEPARATOR)) return text.split(RECORD_SEPARATOR).filter((record) => record.trim() !== '');
  const lineEnd = text.search(/[\r\n]/);
  const isLines =
    lineEnd > 0 && text.slice(0, lineEnd).trimEnd().endsWith('}') && text.slice(lineEnd).trimStart().startsWith('{');
  return isLines ? text.split(/[\r\n]/).filter((line) => line.trim() !== '') : [text];
}
