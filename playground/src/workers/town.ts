/** The built-in town: a bent street grid with avenues, parks and a river, as GeoJSON. It is the same on every run. */
import type { Point } from 'wayfast';

const COLUMNS = 72;
const ROWS = 50;
/** About 90 m. The town lies at sea, at longitude and latitude 0, so that nobody takes it for a real one. */
const DEGREES_PER_BLOCK = 0.0008;
const BLOCKS_BETWEEN_MAIN_ROADS = 7;
const PARKS = [
  { x: 24, y: 36, radius: 3.4 },
  { x: 46, y: 13, radius: 3.2 },
  { x: 53, y: 38, radius: 2.6 },
];

/** From 0 to 1, by position alone. */
function noise(x: number, y: number, salt: number): number {
  const mixed = Math.imul(Math.imul(x + 1, 73_856_093) ^ Math.imul(y + 1, 19_349_663) ^ salt, 0x9e37_79b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85eb_ca6b) >>> 0) / 2 ** 32;
}

function positionOf({ x, y }: Point): number[] {
  const jitter = isMain(x) || isMain(y) ? 0.08 : 0.3;
  const across = x + 1.7 * Math.sin(y / 8.5) + 0.9 * Math.sin((x + y) / 6.5) + jitter * noise(x, y, 1);
  const up = y + 1.9 * Math.sin(x / 10.5 + 1) + 0.7 * Math.sin((x - y) / 5.5) + jitter * noise(x, y, 2);
  return [across, up].map((blocks) => Number((blocks * DEGREES_PER_BLOCK).toFixed(7)));
}

function isMain(line: number): boolean {
  return line % BLOCKS_BETWEEN_MAIN_ROADS === 1;
}

/** 0 in the middle of the town and 1 at its ragged edge. */
function remoteness({ x, y }: Point): number {
  const [across, up] = [(2 * x) / COLUMNS - 1, (2 * y) / ROWS - 1];
  const angle = Math.atan2(up, across);
  return (across ** 4 + up ** 4) ** 0.25 / (0.93 + 0.05 * Math.sin(3 * angle + 1) + 0.03 * Math.sin(7 * angle));
}

function isInRiver({ x, y }: Point): boolean {
  return Math.abs(y - (25 + 5 * Math.sin(x / 9) - (x - 36) * 0.12)) < 1.1;
}

/** The kind of road between two neighbouring corners, if there is one. */
function roadBetween(from: Point, to: Point): string | undefined {
  const outskirts = Math.max(remoteness(from), remoteness(to));
  if (outskirts > 1) return undefined;
  const isWet = isInRiver(from) || isInRiver(to);
  if (from.x !== to.x && from.y !== to.y) return from.x - from.y === 14 ? 'primary' : undefined;
  if (from.x === to.x && isMain(from.x)) return from.x % 21 === 1 || from.x === 57 ? 'primary' : dry('secondary');
  if (from.y === to.y && isMain(from.y)) return dry('secondary');
  const isInPark = PARKS.some(({ x, y, radius }) => Math.hypot(from.x - x, from.y - y) < radius);
  if (isInPark) return dry('footway');
  const isMissing = noise(from.x + to.x, from.y + to.y, 3) < 0.1 + 0.28 * outskirts ** 3;
  return isMissing ? undefined : dry('residential');

  function dry(kind: string): string | undefined {
    return isWet ? undefined : kind;
  }
}

function nameOf(from: Point, to: Point): string {
  if (from.y === to.y) return `Street ${from.y + 1}`;
  return from.x === to.x ? `Avenue ${from.x + 1}` : 'Broadway';
}

export function town(): object {
  const features = [];
  for (let y = 0; y < ROWS; y++) {
    for (let x = 0; x < COLUMNS; x++) {
      const from = { x, y };
      for (const to of [
        { x: x + 1, y },
        { x, y: y + 1 },
        { x: x + 1, y: y + 1 },
      ]) {
        const highway = roadBetween(from, to);
        const geometry = { type: 'LineString', coordinates: [from, to].map(positionOf) };
        if (highway) features.push({ type: 'Feature', properties: { highway, name: nameOf(from, to) }, geometry });
      }
    }
  }
  return { type: 'FeatureCollection', features };
}
