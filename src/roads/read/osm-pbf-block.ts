/** Decodes the nodes, ways and relations of one block of an OpenStreetMap PBF file. It throws if the block is damaged. */
import { PbfReader } from 'pbf';
import { isOnEarth } from '../geo.js';
import type { ElementSink } from './osm-elements.js';

const MEMBER_TYPES = ['node', 'way', 'relation'];
const NANODEGREES = 1e9;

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
      if (field === 1) this.readNode(this.messageEnd());
      else if (field === 2) this.readDenseNodes(this.messageEnd());
      else if (field === 3) this.readWay(this.messageEnd());
      else if (field === 4) this.readRelation(this.messageEnd());
    }
  }

  private readNode(end: number): void {
    const { pbf } = this;
    const keys: number[] = [];
    const values: number[] = [];
    let [id, lat, lon] = [0, Number.NaN, Number.NaN];
    for (let field = pbf.nextField(end); field; field = pbf.nextField(end)) {
      if (field === 1) id = pbf.readSVarint();
      else if (field === 2) pbf.readPackedVarint(keys);
      else if (field === 3) pbf.readPackedVarint(values);
      else if (field === 8) lat = pbf.readSVarint();
      else if (field === 9) lon = pbf.readSVarint();
    }
    this.reportNode(id, lon, lat, keys.length > 0 ? this.tagsOf(keys, values) : undefined);
  }

  private readDenseNodes(end: number): void {
    const { pbf } = this;
    const [ids, lats, lons, keysAndValues]: number[][] = [[], [], [], []];
    for (let field = pbf.nextField(end); field; field = pbf.nextField(end)) {
      if (field === 1) pbf.readPackedSVarint(ids);
      else if (field === 8) pbf.readPackedSVarint(lats);
      else if (field === 9) pbf.readPackedSVarint(lons);
      else if (field === 10) pbf.readPackedVarint(keysAndValues);
    }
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

  private readWay(end: number): void {
    const { pbf } = this;
    const [keys, values, nodeIds, lats, lons]: number[][] = [[], [], [], [], []];
    let id = 0;
    for (let field = pbf.nextField(end); field; field = pbf.nextField(end)) {
      if (field === 1) id = pbf.readVarint(true);
      else if (field === 2) pbf.readPackedVarint(keys);
      else if (field === 3) pbf.readPackedVarint(values);
      else if (field === 8) pbf.readPackedSVarint(nodeIds);
      else if (field === 9) pbf.readPackedSVarint(lats);
      else if (field === 10) pbf.readPackedSVarint(lons);
    }
    [nodeIds, lats, lons].forEach(addUpDeltas);
    // A file with the LocationsOnWays feature gives positions here, and leaves out the nodes that have no tags.
    for (let node = 0; node < lats.length; node++) this.reportNode(nodeIds[node], lons[node], lats[node], undefined);
    this.sink.way(id, nodeIds, this.tagsOf(keys, values));
  }

  private readRelation(end: number): void {
    const { pbf } = this;
    const [keys, values, roles, memberIds, types]: number[][] = [[], [], [], [], []];
    let id = 0;
    for (let field = pbf.nextField(end); field; field = pbf.nextField(end)) {
      if (field === 1) id = pbf.readVarint(true);
      else if (field === 2) pbf.readPackedVarint(keys);
      else if (field === 3) pbf.readPackedVarint(values);
      else if (field === 8) pbf.readPackedVarint(roles);
      else if (field === 9) pbf.readPackedSVarint(memberIds);
      else if (field === 10) pbf.readPackedVarint(types);
    }
    addUpDeltas(memberIds);
    const members = memberIds.map((memberId, index) => ({
      type: MEMBER_TYPES[types[index]],
      id: memberId,
      role: this.stringAt(roles[index]),
    }));
    this.sink.relation(id, members, this.tagsOf(keys, values));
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
