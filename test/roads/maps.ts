/** Small road maps for tests. Positions are given in steps of a thousandth of a degree from (0, 0), about 111 m. */
import { expect } from 'vitest';
import { readRoads } from 'wayfast/roads';
import { pbfBlocks } from '../../bench/support/osm-pbf.js';

export type Tags = Record<string, string>;
export interface Extract {
  nodes: { id: number; lon: number; lat: number; tags?: Tags }[];
  ways: { id: number; nodes: number[]; tags: Tags }[];
  relations?: { id: number; members: { type: string; ref: number; role: string }[]; tags: Tags }[];
}

export const STEP = (6_371_008.8 * Math.PI) / 180 / 1000;
export const at = (x: number, y: number) => [x / 1000, y / 1000];
export const node = (id: number, x: number, y: number, tags: Tags = {}) => ({ id, lon: x / 1000, lat: y / 1000, tags });
export const way = (id: number, nodes: number[], tags: Tags = {}) => ({
  id,
  nodes,
  tags: { highway: 'residential', ...tags },
});

export const turn = (from: number, via: number, to: number, tags: Tags, viaType = 'node') => ({
  id: 1,
  members: [
    { type: 'way', ref: from, role: 'from' },
    { type: viaType, ref: via, role: 'via' },
    { type: 'way', ref: to, role: 'to' },
  ],
  tags: { type: 'restriction', ...tags },
});

export function toXml({ nodes, ways, relations = [] }: Extract) {
  const tagsOf = (tags: Tags = {}) =>
    Object.entries(tags)
      .map(([k, v]) => `<tag k="${k}" v="${v}"/>`)
      .join('');
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<osm version="0.6">',
    ...nodes.map(({ id, lon, lat, tags }) => `<node id="${id}" lat="${lat}" lon="${lon}">${tagsOf(tags)}</node>`),
    ...ways.map(
      (w) => `<way id="${w.id}">${w.nodes.map((ref) => `<nd ref="${ref}"/>`).join('')}${tagsOf(w.tags)}</way>`,
    ),
    ...relations.map(({ id, members, tags }) => {
      const parts = members.map(({ type, ref, role }) => `<member type="${type}" ref="${ref}" role="${role}"/>`);
      return `<relation id="${id}">${parts.join('')}${tagsOf(tags)}</relation>`;
    }),
    '</osm>',
  ].join('\n');
}

export const toPbf = (extract: Extract, options = {}) => Buffer.concat([...pbfBlocks(extract, options)]);
export const readExtract = (extract: Extract, options: Parameters<typeof readRoads>[1] = {}) =>
  readRoads(toXml(extract), options);

export const line = (coordinates: unknown, properties: object | null = {}) => ({
  type: 'Feature',
  properties,
  geometry: { type: 'LineString', coordinates },
});
export const collection = (...features: unknown[]) => ({ type: 'FeatureCollection', features });

/** Matches a WayfastError. */
export const refusal = (code: string, message: RegExp) => ({
  name: 'WayfastError',
  code,
  message: expect.stringMatching(message),
});

/** Streets that run east and north through the points of a square lattice. Feature `e2` is named East 2. */
export function lattice(size: number) {
  const range = [...Array(size).keys()];
  const street = (id: string, name: string, points: number[][]) => ({
    ...line(points, { name, highway: 'residential' }),
    id,
  });
  return collection(
    ...range.map((y) =>
      street(
        `e${y}`,
        `East ${y}`,
        range.map((x) => at(x, y)),
      ),
    ),
    ...range.map((x) =>
      street(
        `n${x}`,
        `North ${x}`,
        range.map((y) => at(x, y)),
      ),
    ),
  );
}
