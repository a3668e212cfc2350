/** Decodes the nodes, ways and relations of one block of an OpenStreetMap PBF file. It throws if the block is damaged. */
import { PbfReader } from 'pbf';
import { isOnEarth } from '../geo.js';
import type { ElementSink } from './osm-elements.js';

const MEMBER_TYPES = ['node', 'way', 'relation'];
const NANODEGREES = 1e9;

/** Reads a field that holds a number or a list of them, and adds to a list. */
type Decoder = (pbf: PbfReader, list: number[]) => void;
const UINT: Decoder = (pbf, list) => pbf.readPackedVarint(list);
const INT: Decoder = (pbf, list) => pbf.readPackedVarint(list, true);
const SINT: Decoder = (pbf, list) => pbf.readPackedSVarint(list);

/** The fields that are read of each kind of element, by their numbers in osmformat.proto. */
type Fields = Readonly<Record<number, Decoder>>;
const NODE: Fields = { 1: SINT, 2: UINT, 3: UINT, 8: SINT, 9: SINT };
const DENSE_NODES: Fields = { 1: SINT, 8: SINT, 9: SINT, 10: UINT };
const WAY: Fields = { 1: INT, 2: UINT, 3: UINT, 8: SINT, 9: SINT, 10: SINT };
const RELATION: Fields = { 1: INT, 2: UINT, 3: UINT, 8: UINT, 9: SINT, 10: UINT };

export class PrimitiveBlock {
  private readonly pbf: PbfReader;
  private readonly strings: string[] = [];
  private granularity = 100;
  private latOffset = 0;
  private lonOffset = 0;

  constructor(
    bytes: Uint8Array,
    private readonly sink: ElementSink,
  ) {
    this.pbf = new PbfReader(bytes);
  }

  /** The scale of the coordinates is written after the elements, so the block is gone through twice. */
  read(): void {
    const { pbf } = this;
    for (let field = pbf.nextField(); field; field = pbf.nextField()) {
      if (field === 1) this.readStrings(this.messageEnd());
      else if (field === 17) this.granularity = pbf.readVarint();
      else if (field === 19) this.latOffset = pbf.readVarint(true);
      else if (field === 20) this.lonOffset = pbf.readVarint(true);
    }
    check(pbf.pos === pbf.length);
    pbf.pos = 0;
    for (let field = pbf.nextField(); field; field = pbf.nextField()) {
      if (field === 2) this.readGroup(this.messageEnd());
    }
  }

  private messageEnd(): number {
    const end = this.pbf.readVarint() + this.pbf.pos;
    check(end <= this.pbf.length);
    return end;
  }

  private readStrings(end: number): void {
    const { pbf } = this;
    for (let field = pbf.nextField(end); field; field = pbf.nextField(end)) {
      if (field === 1) this.strings.push(pbf.readString());
    }
  }

  private readGroup(end: number): void {
    const { pbf } = this;
    for (let field = pbf.nextField(end); field; field = pbf.nextField(end)) {
      if (field === 1) this.readNode();
      else if (field === 2) this.readDenseNodes();
      else if (field === 3) this.readWay();
      else if (field === 4) this.readRelation();
    }
  }

  /** The numbers in each field of the next message. A field that is absent has no list. */
  private readFields(fields: Fields): number[][] {
    const { pbf } = this;
    const end = this.messageEnd();
    const lists: number[][] = [];
    for (let field = pbf.nextField(end); field; field = pbf.nextField(end)) {
      if (!(field in fields)) continue;
      lists[field] ??= [];
      fields[field](pbf, lists[field]);
    }
    return lists;
  }

  private readNode(): void {
    const { 1: ids = [0], 2: keys = [], 3: values = [], 8: lats = [], 9: lons = [] } = this.readFields(NODE);
    this.reportNode(ids[0], lons[0], lats[0], keys.length > 0 ? this.tagsOf(keys, values) : undefined);
  }

  private readDenseNodes(): void {
    const { 1: ids = [], 8: lats = [], 9: lons = [], 10: keysAndValues = [] } = this.readFields(DENSE_NODES);
    [ids, lats, lons].forEach(addUpDeltas);
    // Each node's keys and values end with a 0, but the list is empty if no node has any.
    for (let node = 0, next = 0; node < ids.length; node++, next++) {
      let tags: Map<string, string> | undefined;
      for (; next < keysAndValues.length && keysAndValues[next] !== 0; next += 2) {
        tags ??= new Map();
        tags.set(this.stringAt(keysAndValues[next]), this.stringAt(keysAndValues[next + 1]));
      }
      this.reportNode(ids[node], lons[node], lats[node], tags);
    }
  }

  private readWay(): void {
    const fields = this.readFields(WAY);
    const { 1: ids = [0], 2: keys = [], 3: values = [], 8: nodeIds = [], 9: lats = [], 10: lons = [] } = fields;
    [nodeIds, lats, lons].forEach(addUpDeltas);
    // A file with the LocationsOnWays feature gives positions here, and leaves out the nodes that have no tags.
    for (let node = 0; node < lats.length; node++) this.reportNode(nodeIds[node], lons[node], lats[node], undefined);
    this.sink.way(ids[0], nodeIds, this.tagsOf(keys, values));
  }

  private readRelation(): void {
    const fields = this.readFields(RELATION);
    const { 1: ids = [0], 2: keys = [], 3: values = [], 8: roles = [], 9: memberIds = [], 10: types = [] } = fields;
    addUpDeltas(memberIds);
    const members = memberIds.map((memberId, index) => ({
      type: MEMBER_TYPES[types[index]],
      id: memberId,
      role: this.stringAt(roles[index]),
    }));
    this.sink.relation(ids[0], members, this.tagsOf(keys, values));
  }

  private reportNode(id: number, lonSteps: number, latSteps: number, tags: Map<string, string> | undefined): void {
    // Dividing, unlike multiplying by 1e-9, gives the very number that the same node has in XML.
    const lon = (this.lonOffset + this.granularity * lonSteps) / NANODEGREES;
    const lat = (this.latOffset + this.granularity * latSteps) / NANODEGREES;
    check(!Number.isNaN(lon + lat));
    // Writers mark a node whose position they do not know by putting it off the map.
    if (isOnEarth(lon, lat)) this.sink.node(id, lon, lat, tags);
  }

  private tagsOf(keys: readonly number[], values: readonly number[]): Map<string, string> {
    const tags = new Map<string, string>();
    for (let tag = 0; tag < keys.length; tag++) tags.set(this.stringAt(keys[tag]), this.stringAt(values[tag]));
    return tags;
  }

  private stringAt(index: number): string {
    check(index < this.strings.length);
    return this.strings[index];
  }
}

function check(isValid: boolean): void {
  if (!isValid) throw new RangeError('The block does not follow the format.');
}

function addUpDeltas(values: number[]): void {
  for (let index = 1; index < values.length; index++) values[index] += values[index - 1];
}
