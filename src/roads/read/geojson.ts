/** Reads the lines of a GeoJSON object (RFC 7946). They join wherever they share a position. */
import { describe } from '../../core/errors.js';
import type { Line, RoadSegments } from '../build/segments.js';
import { faultIn } from '../geo.js';
import { HIGHWAYS } from '../profiles.js';
import { isOnewayClear } from '../tags/access.js';
import { blocks, signalsAt } from '../tags/nodes.js';
import { isFerry } from '../tags/speed.js';
import { firstOf, highwayOf, type Tags } from '../tags/values.js';
import { factsOf, type WayFacts } from '../tags/way.js';
import type { Position, WayId } from '../types.js';
import { closeGaps, type Polyline } from './gaps.js';
import { isJson, type Json, tagsOf } from './geojson-tags.js';
import { CUT_SMALLER_AREA, type Input } from './input.js';

/** What a geometry takes from its feature. */
interface Owner {
  readonly id: WayId | null;
  readonly properties: Json;
}

interface Shape extends Owner {
  readonly type: string;
  readonly coordinates: unknown;
  readonly place: string;
}

const COLLECTIONS: Readonly<Record<string, string>> = {
  FeatureCollection: 'features',
  GeometryCollection: 'geometries',
};
const GEOMETRIES = ['Point', 'MultiPoint', 'LineString', 'MultiLineString', 'Polygon', 'MultiPolygon'];
const DEEPEST = 16;
/** Seven decimals are about a centimetre: fine enough to keep roads apart, coarse enough to hide rounding noise. */
const STEPS_PER_DEGREE = 1e7;
const STEPS_PER_METRE = 100;
/** As many as a `Map` holds. */
const MOST_POSITIONS = 2 ** 24;
/** In an export from OpenStreetMap, these mark a line as something other than a road. */
const OTHER_KINDS = ['waterway', 'railway', 'aerialway', 'aeroway', 'route', 'power', 'barrier', 'boundary', 'natural'];

class GeoJsonReader {
  private readonly shapes: Shape[] = [];
  private readonly polylines: Polyline[] = [];
  private readonly vertices = new Map<string, number>();
  /** The name of the coordinate system, which older files may give. */
  private crs: unknown;

  constructor(
    private readonly segments: RoadSegments,
    private readonly input: Input,
  ) {}

  read(geojson: unknown): void {
    const { segments, shapes } = this;
    this.gather(geojson, { id: null, properties: {} }, '', 0);
    const isFromOsm = shapes.some(
      ({ type, properties }) => type !== 'Point' && HIGHWAYS.has(firstOf(tagsOf(properties), 'highway') ?? ''),
    );
    for (const { type, coordinates, properties, place } of shapes) {
      if (type !== 'Point') continue;
      const tags = tagsOf(properties);
      if (!segments.options.cost && blocks(tags, segments.profile))
        segments.barriers.add(this.vertexAt(coordinates, 0, place));
      if (segments.delays && signalsAt(tags))
        segments.signals.set(this.vertexAt(coordinates, 0, place), signalsAt(tags));
    }
    for (const { type, coordinates, id, properties, place } of shapes) {
      if (type === 'Point') continue;
      const facts = this.factsFor(tagsOf(properties), isFromOsm, place);
      const lists = type === 'LineString' ? [coordinates] : this.listIn(coordinates, 'coordinates', place);
      const parts = lists.map((list) => this.verticesOf(this.listIn(list, 'coordinates', place), place));
      if (!facts?.speeds.some(Boolean)) continue;
      const line: Line = { ...segments.addWay(id, facts, parts), properties, place: () => place || 'the line' };
      for (const vertices of parts) {
        segments.addLine(vertices, line);
        if (vertices.length > 0 && segments.options.joinDistance) this.polylines.push({ line, vertices });
      }
    }
    if (this.polylines.length > 0) closeGaps(segments, this.polylines, segments.options.joinDistance ?? 0);
  }

  private gather(object: unknown, owner: Owner, place: string, depth: number): void {
    const json = isJson(object) ? object : {};
    const type = typeof json.type === 'string' ? json.type : '';
    if (depth > DEEPEST) throw this.input.invalid(`collections are nested over ${DEEPEST} deep. Flatten them.`, place);
    if (isJson(json.crs) && isJson(json.crs.properties)) this.crs = json.crs.properties.name;
    if (type === 'Feature') {
      const id = typeof json.id === 'string' || Number.isFinite(json.id) ? (json.id as WayId) : null;
      const properties = isJson(json.properties) ? json.properties : {};
      if (json.geometry) this.gather(json.geometry, { id, properties }, place, depth + 1);
    } else if (Object.hasOwn(COLLECTIONS, type)) {
      const key = COLLECTIONS[type];
      this.listIn(json[key], key, place).forEach((member, index) => {
        this.gather(member, owner, place || `${key}[${index}]`, depth + 1);
      });
    } else if (type === 'Point' || type === 'LineString' || type === 'MultiLineString') {
      this.shapes.push({ type, coordinates: json.coordinates, ...owner, place });
    } else if (!GEOMETRIES.includes(type)) {
      const found = isJson(object) ? `an object whose type is ${describe(json.type)}` : describe(object);
      const fix = 'elements' in json ? 'Ask Overpass for XML, with [out:xml].' : 'Give a FeatureCollection of lines.';
      throw this.input.invalid(`this is ${found}, not GeoJSON. ${fix}`, place);
    }
  }

  private listIn(value: unknown, key: string, place: string): readonly unknown[] {
    if (Array.isArray(value)) return value;
    throw this.input.invalid(`"${key}" holds ${describe(value)} where an array belongs. Export it again.`, place);
  }

  private factsFor(tags: Tags, isFromOsm: boolean, place: string): WayFacts | undefined {
    const { profile, options } = this.segments;
    if (options.cost) return factsOf(tags, profile, true);
    const highway = highwayOf(tags);
    const isRoad = highway === undefined ? !OTHER_KINDS.some((key) => tags.has(key)) : HIGHWAYS.has(highway);
    if (isFromOsm && !isRoad && !isFerry(tags)) return undefined;
    if (isOnewayClear(tags)) return factsOf(tags, profile);
    const fix = 'Write yes, -1 (against the line) or no, or give a cost function.';
    throw this.input.invalid(`oneway is ${describe(tags.get('oneway'))}, which names no direction. ${fix}`, place);
  }

  private verticesOf(positions: readonly unknown[], place: string): number[] {
    if (positions.length === 1) throw this.input.invalid('a line has only one position. Give it two or more.', place);
    return Array.from(positions, (position, index) => this.vertexAt(position, index, place));
  }

  private vertexAt(position: unknown, index: number, place: string): number {
    const { vertices, input } = this;
    const fault = faultIn(position);
    if (fault) {
      const crs = this.crs === undefined ? '' : ` The file's crs is ${describe(this.crs)}.`;
      throw input.invalid(`the position at index ${index} ${fault}${crs}`, place);
    }
    const [lon, lat, height] = position as Position;
    const level = Math.round((height ?? 0) * STEPS_PER_METRE);
    const key = `${Math.round(lon * STEPS_PER_DEGREE)} ${Math.round(lat * STEPS_PER_DEGREE)} ${level}`;
    let vertex = vertices.get(key);
    if (vertex === undefined) {
      input.checkNodes(vertices.size + 1);
      if (vertices.size === MOST_POSITIONS) throw input.tooLarge(MOST_POSITIONS, 'GeoJSON positions', CUT_SMALLER_AREA);
      vertex = this.segments.addVertex(lon, lat, height ?? Number.NaN);
      vertices.set(key, vertex);
    }
    return vertex;
  }
}

export function readGeoJson(geojson: unknown, segments: RoadSegments, input: Input): void {
  new GeoJsonReader(segments, input).read(geojson);
}
