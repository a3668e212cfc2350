/** Reads the lines of a GeoJSON object (RFC 7946). They join wherever they share a position. */
import { describe } from '../../core/errors.js';
import type { Line, RoadSegments } from '../build/segments.js';
import { faultIn } from '../geo.js';
import { HIGHWAYS } from '../profiles.js';
import { blocks, highwayOf, isOnewayClear, openSpeeds, type Speeds, speedOn, type Tags } from '../tags.js';
import type { Position } from '../types.js';
import { closeGaps, type Polyline } from './gaps.js';
import { isJson, type Json, tagsOf } from './geojson-tags.js';
import { CUT_SMALLER_AREA, type Input } from './input.js';

interface Shape {
  readonly type: string;
  readonly coordinates: unknown;
  readonly properties: Json;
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
const CLOSED: Speeds = [0, 0];

class GeoJsonReader {
  private readonly shapes: Shape[] = [];
  private readonly polylines: Polyline[] = [];
  private readonly vertices = new Map<string, number>();

  constructor(
    private readonly segments: RoadSegments,
    private readonly input: Input,
  ) {}

  read(geojson: unknown): void {
    const { segments, shapes } = this;
    this.gather(geojson, {}, '', 0);
    const isFromOsm = shapes.some(
      ({ type, properties }) => type !== 'Point' && HIGHWAYS.has(highwayOf(tagsOf(properties)) ?? ''),
    );
    for (const { type, coordinates, properties, place } of shapes) {
      if (type !== 'Point' || segments.options.cost || !blocks(tagsOf(properties), segments.profile)) continue;
      segments.barriers.add(this.vertexAt(coordinates, 0, place));
    }
    for (const { type, coordinates, properties, place } of shapes) {
      if (type === 'Point') continue;
      const line = {
        speeds: this.speedsFor(tagsOf(properties), isFromOsm, place),
        properties,
        place: () => place || 'the line',
      };
      const parts = type === 'LineString' ? [coordinates] : this.listIn(coordinates, 'coordinates', place);
      for (const part of parts) this.addLine(this.listIn(part, 'coordinates', place), line, place);
    }
    if (this.polylines.length > 0) closeGaps(segments, this.polylines, segments.options.joinDistance ?? 0);
  }

  private gather(object: unknown, properties: Json, place: string, depth: number): void {
    const json = isJson(object) ? object : {};
    const type = typeof json.type === 'string' ? json.type : '';
    if (depth > DEEPEST) throw this.input.invalid(`collections are nested over ${DEEPEST} deep. Flatten them.`, place);
    if (type === 'Feature') {
      if (json.geometry) this.gather(json.geometry, isJson(json.properties) ? json.properties : {}, place, depth + 1);
    } else if (Object.hasOwn(COLLECTIONS, type)) {
      const key = COLLECTIONS[type];
      this.listIn(json[key], key, place).forEach((member, index) => {
        this.gather(member, properties, place || `${key}[${index}]`, depth + 1);
      });
    } else if (type === 'Point' || type === 'LineString' || type === 'MultiLineString') {
      this.shapes.push({ type, coordinates: json.coordinates, properties, place });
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

  private speedsFor(tags: Tags, isFromOsm: boolean, place: string): Speeds {
    const { profile, options } = this.segments;
    if (options.cost) return [speedOn(tags, profile, 'forward'), speedOn(tags, profile, 'backward')];
    const highway = highwayOf(tags);
    const isRoad = highway === undefined ? !OTHER_KINDS.some((key) => tags.has(key)) : HIGHWAYS.has(highway);
    if (isFromOsm && !isRoad) return CLOSED;
    if (isOnewayClear(tags)) return openSpeeds(tags, profile);
    const fix = 'Write yes, -1 (against the line) or no, or give a cost function.';
    throw this.input.invalid(`oneway is ${describe(tags.get('oneway'))}, which names no direction. ${fix}`, place);
  }

  private addLine(positions: readonly unknown[], line: Line, place: string): void {
    if (positions.length === 1) throw this.input.invalid('a line has only one position. Give it two or more.', place);
    const vertices = Array.from(positions, (position, index) => this.vertexAt(position, index, place));
    for (let index = 1; index < vertices.length; index++)
      this.segments.addSegment(vertices[index - 1], vertices[index], line);
    const isOpen = vertices.length > 0 && line.speeds.some(Boolean);
    if (isOpen && this.segments.options.joinDistance) this.polylines.push({ line, vertices });
  }

  private vertexAt(position: unknown, index: number, place: string): number {
    const { vertices, input } = this;
    const fault = faultIn(position);
    if (fault) throw input.invalid(`the position at index ${index} ${fault}`, place);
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
