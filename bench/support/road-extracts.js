/** OpenStreetMap extracts for benchmarks, generated or from a folder, and queries on them. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from './index.js';
import { pbfBlocks } from './osm-pbf.js';

export const ROME_NODES = 231_550;
const BLOCK_DEGREES = 0.001;
const SIDE_STREETS_KEPT = 0.65;
/** A crossing, and the bends of the two streets that leave it. */
const NODES_PER_CROSSING = 3.79;
const BENDS = [1 / 3, 2 / 3];

/** Every 6th street is a secondary road, every 24th a primary and every 96th a trunk. Side streets have gaps. */
function highwayAt(street) {
  if (street % 96 === 48) return 'trunk';
  if (street % 24 === 0) return 'primary';
  return street % 6 === 0 ? 'secondary' : 'residential';
}

export function generateExtract(nodeCount) {
  const random = seededRandom(nodeCount);
  const side = Math.round(Math.sqrt(nodeCount / NODES_PER_CROSSING));
  const [nodes, ways, relations] = [[], [], []];
  const wobble = () => (random() - 0.5) * BLOCK_DEGREES * 0.3;
  const addNode = (lon, lat) => nodes.push({ id: nodes.length + 1, lon: lon + wobble(), lat: lat + wobble() });
  for (let cell = 0; cell < side * side; cell++) {
    addNode(10 + (cell % side) * BLOCK_DEGREES, 20 + Math.floor(cell / side) * BLOCK_DEGREES);
  }
  const addWay = (from, to, highway) => {
    const isSideStreet = highway === 'residential';
    if (isSideStreet && random() > SIDE_STREETS_KEPT) return undefined;
    const bends = BENDS.map((share) =>
      addNode(from.lon + share * (to.lon - from.lon), from.lat + share * (to.lat - from.lat)),
    );
    const tags = isSideStreet && random() < 0.15 ? { highway, oneway: random() < 0.5 ? 'yes' : '-1' } : { highway };
    return ways.push({ id: ways.length + 1, nodes: [from.id, ...bends, to.id], tags });
  };
  for (let cell = 0; cell < side * side; cell++) {
    const [x, y] = [cell % side, Math.floor(cell / side)];
    const east = x + 1 < side && addWay(nodes[cell], nodes[cell + 1], highwayAt(y));
    const north = y + 1 < side && addWay(nodes[cell], nodes[cell + side], highwayAt(x));
    if (!east || !north || random() > 0.02) continue;
    const members = [
      { type: 'way', ref: north, role: 'from' },
      { type: 'node', ref: cell + 1, role: 'via' },
      { type: 'way', ref: east, role: 'to' },
    ];
    relations.push({ id: relations.length + 1, members, tags: { type: 'restriction', restriction: 'no_left_turn' } });
  }
  return {
    name: `${nodes.length.toLocaleString('en')} nodes`,
    bytes: Buffer.concat([...pbfBlocks({ nodes, ways, relations })]),
  };
}

/** With no folder, `sizes` are those to generate, as multiples of Rome's. */
export function* extracts(folder, sizes) {
  if (!folder) {
    for (const times of sizes) yield generateExtract(ROME_NODES * times);
    return;
  }
  for (const name of readdirSync(folder, { recursive: true }).sort()) {
    if (/\.(pbf|osm|osm\.gz)$/.test(name)) yield { name, bytes: readFileSync(join(folder, name)) };
  }
}

export function randomQueries(roads, count) {
  const random = seededRandom(1);
  const spots = Array.from(roads.lines(), ({ coordinates }) => coordinates[1]);
  const pick = () => spots[Math.floor(random() * spots.length)];
  return Array.from({ length: count }, () => ({ from: pick(), to: pick() }));
}
