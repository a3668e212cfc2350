/** The container of every `.wayfast` file, as docs/internals/wayfast-format.md describes it. */
import { describe, WayfastError } from '../core/errors.js';
import { crc32 } from './checksum.js';

export type SavedKind = 'graph' | 'grid' | 'roads' | 'mesh';
export type Section = Uint8Array | Uint16Array | Int32Array | Float64Array;
export type Sections = Readonly<Record<string, Section>>;

/** Its first byte is not ASCII, so that no text file is taken for one. */
const MAGIC = '\x89WAYFAST';
const KINDS: readonly SavedKind[] = ['graph', 'grid', 'roads', 'mesh'];
/** A reader of version 1 would misread the turns of a road network, so those alone are written as version 2. */
const VERSIONS = { graph: 1, grid: 1, roads: 2, mesh: 1, unknown: 1 };
/** A section's type is saved as the size of its values. */
const ARRAY_OF_SIZE = { 1: Uint8Array, 2: Uint16Array, 4: Int32Array, 8: Float64Array };
const HEADER = { version: 8, checksum: 12, length: 16, sectionCount: 20, kind: 24, end: 32 };
const ENTRY = { valueSize: 24, offset: 28, count: 32, end: 36 };
const ALIGNMENT = 8;
const LONGEST_FILE = 2 ** 32 - ALIGNMENT;
const PREPARE_AGAIN = 'Copy the file again, or prepare the map again.';

export function jsonSection(value: unknown): Uint8Array {
  return new TextEncoder().encode(JSON.stringify(value));
}

export function writeSaved(kind: SavedKind, sections: Sections): Uint8Array {
  const entries = Object.entries(sections);
  let offset = aligned(HEADER.end + entries.length * ENTRY.end);
  const length = entries.reduce((sum, [, values]) => sum + aligned(values.byteLength), offset);
  if (length > LONGEST_FILE) {
    throw new WayfastError('too-large', `This map would take ${length} bytes to save, past the limit of 4 GiB.`);
  }
  const bytes = new Uint8Array(length);
  const view = new DataView(bytes.buffer);
  writeName(bytes, 0, MAGIC);
  view.setUint32(HEADER.version, VERSIONS[kind], true);
  view.setUint32(HEADER.length, length, true);
  view.setUint32(HEADER.sectionCount, entries.length, true);
  writeName(bytes, HEADER.kind, kind);
  for (const [place, [name, values]] of entries.entries()) {
    const entry = HEADER.end + place * ENTRY.end;
    writeName(bytes, entry, name);
    view.setUint32(entry + ENTRY.valueSize, values.BYTES_PER_ELEMENT, true);
    view.setUint32(entry + ENTRY.offset, offset, true);
    view.setUint32(entry + ENTRY.count, values.length, true);
    bytes.set(new Uint8Array(values.buffer, values.byteOffset, values.byteLength), offset);
    offset += aligned(values.byteLength);
  }
  view.setUint32(HEADER.checksum, checksumOf(bytes), true);
  return bytes;
}

/** What a file says that it holds, with nothing checked. Undefined when it is not a prepared file at all. */
export function savedKind(bytes: Uint8Array): SavedKind | 'unknown' | undefined {
  if (readName(bytes, 0, MAGIC.length) !== MAGIC) return undefined;
  return KINDS.find((kind) => kind === readName(bytes, HEADER.kind, HEADER.end)) ?? 'unknown';
}

/** Checks the header and the checksum. Sections are views of the bytes, unless those are not aligned. */
export function readSaved(source: Uint8Array): SavedFile {
  const kind = savedKind(source);
  if (kind === undefined) {
    throw invalidFile('This is not a prepared Wayfast file. Make one with toBuffer() or "wayfast prepare".');
  }
  if (source.length < HEADER.end) throw invalidFile(`This prepared file is cut short in its header. ${PREPARE_AGAIN}`);
  const bytes = source.byteOffset % ALIGNMENT === 0 ? source : new Uint8Array(source);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const version = view.getUint32(HEADER.version, true);
  if (version > VERSIONS[kind]) {
    const fault = `This prepared file has format version ${version}, newer than the ${VERSIONS[kind]} that this release reads.`;
    throw invalidFile(`${fault} Upgrade Wayfast, or prepare the map again.`);
  }
  const length = view.getUint32(HEADER.length, true);
  if (length !== bytes.length) {
    const fault = `is ${length > bytes.length ? 'cut short' : 'too long'}: it has ${bytes.length} bytes`;
    throw invalidFile(`This prepared file ${fault} but its header says ${length}. ${PREPARE_AGAIN}`);
  }
  if (length % ALIGNMENT !== 0 || view.getUint32(HEADER.checksum, true) !== checksumOf(bytes)) {
    throw invalidFile(`This prepared file has been altered or damaged: its checksum is wrong. ${PREPARE_AGAIN}`);
  }
  const tableEnd = HEADER.end + view.getUint32(HEADER.sectionCount, true) * ENTRY.end;
  if (version === 0 || kind === 'unknown' || tableEnd > length) {
    throw invalidFile(`This prepared file has a damaged header. ${PREPARE_AGAIN}`);
  }
  const sections = new Map<string, Section>();
  for (let entry = HEADER.end; entry < tableEnd; entry += ENTRY.end) {
    const name = readName(bytes, entry, entry + ENTRY.valueSize);
    const valueSize = view.getUint32(entry + ENTRY.valueSize, true);
    const offset = view.getUint32(entry + ENTRY.offset, true);
    const count = view.getUint32(entry + ENTRY.count, true);
    const Values = ARRAY_OF_SIZE[valueSize as keyof typeof ARRAY_OF_SIZE];
    if (!Values || offset % ALIGNMENT !== 0 || offset + count * valueSize > length) throw damagedSection(name);
    sections.set(name, new Values(bytes.buffer as ArrayBuffer, bytes.byteOffset + offset, count));
  }
  return new SavedFile(kind, sections);
}

/** A file's sections. Each is checked as it is asked for, since a right checksum does not prove a sane file. */
export class SavedFile {
  constructor(
    readonly kind: SavedKind,
    private readonly sections: ReadonlyMap<string, Section>,
  ) {}

  has(name: string): boolean {
    return this.sections.has(name);
  }

  bytes(name: string, length?: number): Uint8Array {
    return this.section(name, Uint8Array, length);
  }

  uint16(name: string, length?: number): Uint16Array {
    return this.section(name, Uint16Array, length);
  }

  int32(name: string, length?: number): Int32Array {
    return this.section(name, Int32Array, length);
  }

  float64(name: string, length?: number): Float64Array {
    return this.section(name, Float64Array, length);
  }

  /** Whole numbers from 0 and below a limit. */
  indexes(name: string, limit: number, length?: number): Int32Array {
    const values = this.int32(name, length);
    for (let place = 0; place < values.length; place++) {
      if (values[place] < 0 || values[place] >= limit) throw damagedSection(name);
    }
    return values;
  }

  /** Where each of `count` lists begins in an array of `total` values, and then `total`. */
  offsets(name: string, count: number, total: number): Int32Array {
    const offsets = this.int32(name, count + 1);
    if (offsets[0] !== 0 || offsets[count] !== total) throw damagedSection(name);
    for (let list = 0; list < count; list++) if (offsets[list] > offsets[list + 1]) throw damagedSection(name);
    return offsets;
  }

  /** Numbers from 0 to Infinity. */
  costs(name: string, length?: number): Float64Array {
    const costs = this.float64(name, length);
    for (let place = 0; place < costs.length; place++) if (!(costs[place] >= 0)) throw damagedSection(name);
    return costs;
  }

  json(name: string): unknown {
    // A copy, because browsers do not decode text in shared memory.
    const text = new TextDecoder().decode(this.bytes(name).slice());
    try {
      return JSON.parse(text);
    } catch {
      throw damagedSection(name);
    }
  }

  damaged(name: string): WayfastError {
    return damagedSection(name);
  }

  private section<Values extends Section>(name: string, type: new () => Values, length: number | undefined): Values {
    const values = this.sections.get(name);
    if (values instanceof type && (length === undefined || values.length === length)) return values;
    throw damagedSection(name);
  }
}

function aligned(length: number): number {
  return Math.ceil(length / ALIGNMENT) * ALIGNMENT;
}

/** Of all that follows the checksum itself. */
function checksumOf(bytes: Uint8Array): number {
  return crc32(new Int32Array(bytes.buffer, bytes.byteOffset + HEADER.length, (bytes.length - HEADER.length) / 4));
}

function writeName(bytes: Uint8Array, offset: number, name: string): void {
  for (let place = 0; place < name.length; place++) bytes[offset + place] = name.charCodeAt(place);
}

function readName(bytes: Uint8Array, start: number, end: number): string {
  return String.fromCharCode(...bytes.subarray(start, end)).replace(/\0+$/, '');
}

function invalidFile(message: string): WayfastError {
  return new WayfastError('invalid-file', message);
}

function damagedSection(name: string): WayfastError {
  return invalidFile(`The section ${describe(name)} of this prepared file is missing or damaged. ${PREPARE_AGAIN}`);
}
