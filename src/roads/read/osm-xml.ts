/** Reads OpenStreetMap XML as it arrives. */
import { SaxesParser, type SaxesTagPlain } from 'saxes';
import { describe, WayfastError } from '../../core/errors.js';
import { isOnEarth } from '../geo.js';
import type { ByteStream } from './byte-stream.js';
import type { Input } from './input.js';
import type { ElementSink, Member } from './osm-elements.js';

/** The format needs three or four levels. The parser holds every open element, so depth would cost memory. */
const DEEPEST = 32;

class OsmXmlReader {
  /** Its messages leave out the position, because ours give the line. */
  readonly parser = new SaxesParser({ position: false, xmlns: false });
  private depth = 0;
  private id = 0;
  private lon = 0;
  private lat = 0;
  /** The kind of element that is open, unless it is one to pass over. */
  private kind: string | undefined;
  private tags = new Map<string, string>();
  private nodeIds: number[] = [];
  private members: Member[] = [];
  private previous: SaxesTagPlain | undefined;

  constructor(
    private readonly sink: ElementSink,
    private readonly input: Input,
  ) {
    this.parser.on('opentag', (tag) => this.open(tag));
    this.parser.on('closetag', () => this.close());
  }

  invalid(problem: string, cause?: unknown): WayfastError {
    return this.input.invalid(problem, this.parser.line, cause);
  }

  private open(tag: SaxesTagPlain): void {
    this.depth += 1;
    if (this.depth === 1 && tag.name !== 'osm') {
      throw this.invalid(`the document is ${describe(tag.name)}, not "osm". Give an OpenStreetMap extract.`);
    }
    if (this.depth === 2) this.openElement(tag);
    else if (this.depth === 3 && this.kind) this.openPart(tag);
    else if (this.depth > DEEPEST) throw this.invalid(`elements are nested over ${DEEPEST} deep. Export it again.`);
  }

  private openElement(tag: SaxesTagPlain): void {
    const { name, attributes } = tag;
    this.checkNotHistory(tag);
    if (name === 'remark') this.parser.on('text', (text) => this.checkRemark(text));
    // Editors and history files keep deleted elements, marked as such.
    const isDeleted = attributes.action === 'delete' || attributes.visible === 'false';
    this.kind = !isDeleted && (name === 'node' || name === 'way' || name === 'relation') ? name : undefined;
    if (!this.kind) return;
    this.id = this.idIn(tag, 'id');
    if (this.tags.size > 0 || name !== 'node') this.tags = new Map();
    if (name === 'node') this.readPosition(tag);
    else if (name === 'way') this.nodeIds = [];
    else this.members = [];
  }

  /** A history lists the versions of each element one after another. */
  private checkNotHistory(tag: SaxesTagPlain): void {
    const { previous } = this;
    this.previous = tag;
    const { id, version } = tag.attributes;
    if (previous?.attributes.id !== id || previous?.name !== tag.name || previous.attributes.version === version)
      return;
    const fix = 'Use an ordinary extract; osmium time-filter makes one from a history file.';
    throw this.invalid(`it is a history, with several versions of the ${tag.name} ${describe(id)}. ${fix}`);
  }

  /** When Overpass runs out of time or memory, it still ends its answer neatly. */
  private checkRemark(text: string): void {
    if (!/\berror\b/i.test(text)) return;
    const fix = 'Ask for a smaller area, or raise the timeout or maxsize of the query.';
    throw this.invalid(`the data is incomplete, because Overpass reported ${describe(text.trim())}. ${fix}`);
  }

  private openPart(tag: SaxesTagPlain): void {
    const { name, attributes } = tag;
    if (name === 'tag') {
      this.tags.set(attributes.k ?? '', attributes.v ?? '');
    } else if (name === 'member' && this.kind === 'relation') {
      this.members.push({ type: attributes.type ?? '', id: this.idIn(tag, 'ref'), role: attributes.role ?? '' });
    } else if (name === 'nd' && this.kind === 'way') {
      const id = this.idIn(tag, 'ref');
      this.input.checkNodes(this.nodeIds.push(id));
      // Overpass's "out geom" gives the positions here, in place of nodes.
      if (attributes.lat === undefined) return;
      this.readPosition(tag);
      this.sink.node(id, this.lon, this.lat, undefined);
    }
  }

  private close(): void {
    if (this.depth-- !== 2) return;
    const { sink, id, tags } = this;
    if (!this.kind) this.parser.off('text');
    if (this.kind === 'node') sink.node(id, this.lon, this.lat, tags.size > 0 ? tags : undefined);
    else if (this.kind === 'way') sink.way(id, this.nodeIds, tags);
    else if (this.kind === 'relation') sink.relation(id, this.members, tags);
  }

  private idIn(tag: SaxesTagPlain, attribute: string): number {
    const id = numberIn(tag, attribute);
    if (Number.isSafeInteger(id)) return id;
    throw this.invalid(`this <${tag.name}> has ${quote(tag, attribute)}. Give it a whole number below 2^53.`);
  }

  private readPosition(tag: SaxesTagPlain): void {
    this.lon = numberIn(tag, 'lon');
    this.lat = numberIn(tag, 'lat');
    if (isOnEarth(this.lon, this.lat)) return;
    const fix = 'Give degrees with a decimal point: lon from -180 to 180, and lat from -90 to 90.';
    throw this.invalid(`this <${tag.name}> has ${quote(tag, 'lon')} and ${quote(tag, 'lat')}. ${fix}`);
  }
}

function numberIn({ attributes }: SaxesTagPlain, attribute: string): number {
  return Number(attributes[attribute]?.trim() || Number.NaN);
}

function quote({ attributes }: SaxesTagPlain, attribute: string): string {
  return attribute in attributes ? `${attribute}=${describe(attributes[attribute])}` : `no ${attribute}`;
}

export async function readOsmXml(bytes: ByteStream, sink: ElementSink, input: Input): Promise<void> {
  const reader = new OsmXmlReader(sink, input);
  const decoder = new TextDecoder();
  const parse = (text: string | null): void => {
    try {
      reader.parser.write(text);
    } catch (cause) {
      if (cause instanceof WayfastError) throw cause;
      const fault = describe((cause as Error).message);
      throw reader.invalid(`the XML is damaged or cut short (${fault}). Download or export it again.`, cause);
    }
  };
  let hasBegun = false;
  for await (const piece of bytes.pieces()) {
    const text = decoder.decode(piece, { stream: true });
    // Pasted text often has a blank line above the declaration, which XML forbids.
    parse(hasBegun ? text : text.replace(/^(\s+)(<\?xml[^>]*>)/, '$2$1'));
    hasBegun = true;
  }
  parse(null);
}
