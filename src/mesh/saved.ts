/** A mesh's sections of a `.wayfast` file. */
import { jsonSection, type SavedFile, writeSaved } from '../prepared/saved-file.js';
import { edgeLinks, type Faces, faceCount, ringOf, WALL } from './build/faces.js';
import { isConvex, MOST_UNITS } from './geometry.js';
import { Relief } from './surface/relief.js';
import { type Obstacle, Surface } from './surface/surface.js';

const isUnits = (value: unknown): boolean => Number.isInteger(value) && Math.abs(value as number) <= 8 * MOST_UNITS;

export function saveSurface({ ground, obstacles, nextObstacleId }: Surface): Uint8Array {
  const { faces, scale, radius, relief } = ground;
  return writeSaved('mesh', {
    mesh: jsonSection({
      scale,
      radius,
      nextObstacleId,
      obstacles: [...obstacles].map(([id, rest]) => ({ id, ...rest })),
    }),
    'mesh.starts': faces.starts,
    'mesh.xs': faces.xs,
    'mesh.ys': faces.ys,
    'mesh.twins': faces.twins,
    ...(relief && { 'relief.starts': relief.starts, 'relief.values': relief.values }),
  });
}

export function loadSurface(file: SavedFile): Surface {
  const { scale, radius, nextObstacleId, obstacles } = Object(file.json('mesh'));
  const faces = loadFaces(file);
  const isValid =
    Number.isFinite(scale) &&
    scale > 0 &&
    Number.isFinite(radius) &&
    radius >= 0 &&
    Number.isSafeInteger(nextObstacleId) &&
    isListOf(obstacles, (obstacle) => isObstacle(Object(obstacle), faceCount(faces), nextObstacleId));
  if (!isValid) throw file.damaged('mesh');
  const surface = new Surface({ faces, scale, radius, relief: loadRelief(file, faces) });
  surface.nextObstacleId = nextObstacleId;
  for (const { id, area, faces } of obstacles) surface.addObstacle({ area, faces }, id);
  return surface;
}

/** A search ends only if faces are convex and meet exactly, so both are checked. */
function loadFaces(file: SavedFile): Faces {
  const twins = file.int32('mesh.twins').slice();
  const [xs, ys] = ['mesh.xs', 'mesh.ys'].map((name) => file.float64(name, twins.length).slice());
  const starts = file.offsets('mesh.starts', file.int32('mesh.starts').length - 1, twins.length).slice();
  const faces = { starts, xs, ys, twins };
  if (!xs.every(isUnits) || !ys.every(isUnits)) throw file.damaged('mesh.xs');
  for (let face = 0; face < faceCount(faces); face++) {
    if (starts[face + 1] - starts[face] < 3 || !isConvex(ringOf(faces, face))) throw file.damaged('mesh.starts');
  }
  const { nexts } = edgeLinks(faces);
  const meets = (twin: number, edge: number): boolean =>
    twin === WALL || (twins[twin] === edge && xs[nexts[twin]] === xs[edge] && ys[nexts[twin]] === ys[edge]);
  if (!twins.every(meets)) throw file.damaged('mesh.twins');
  return faces;
}

function loadRelief(file: SavedFile, faces: Faces): Relief | undefined {
  if (!file.has('relief.values')) return undefined;
  const values = file.float64('relief.values').slice();
  const relief = new Relief(file.offsets('relief.starts', faceCount(faces), values.length).slice(), values);
  if (!relief.isComplete || !values.every(Number.isFinite)) throw file.damaged('relief.values');
  return relief;
}

function isObstacle({ id, area, faces }: Obstacle & { id: number }, count: number, nextId: number): boolean {
  return (
    Number.isInteger(id) &&
    id < nextId &&
    isListOf(area, (ring) => isListOf(ring, (point) => isUnits(point?.x) && isUnits(point?.y))) &&
    isListOf(faces, (face) => Number.isInteger(face) && face >= 0 && face < count)
  );
}

function isListOf<Item>(list: readonly Item[], accepts: (item: Item) => boolean): boolean {
  return Array.isArray(list) && list.every(accepts);
}
