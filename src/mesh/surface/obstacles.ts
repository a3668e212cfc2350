/** Works out the area that an obstacle takes, and the faces that it stands on. */
import { areaWithin, grow } from '../build/areas.js';
import { trimmedToUnits } from '../build/clip.js';
import { ringOf } from '../build/faces.js';
import { between, boxOf, distance, middleOf, type Ring, TOLERANCE } from '../geometry.js';
import type { Spot } from '../input.js';
import { mayTouch } from './cut.js';
import { nearestWithin } from './places.js';
import type { Relief } from './relief.js';
import type { Obstacle, Surface } from './surface.js';

/** How far a sample moves towards the middle of its face, to be clear of the faces beside it. */
const INWARDS = 1e-3;

export function obstacleOn(surface: Surface, ring: readonly Spot[]): Obstacle {
  const { faces, scale, radius, relief } = surface.ground;
  const outline = trimmedToUnits(ring, scale, surface.index.box, radius);
  if (outline.length === 0) return { area: [], faces: [] };
  const area = grow(areaWithin(outline), radius);
  const touched = surface.index
    .overlapping(boxOf(area.flat(), 2 * TOLERANCE))
    .filter((face) => mayTouch(ringOf(faces, face), area));
  if (!relief) return { area, faces: touched };
  const base = ring.reduce((lowest, { height }) => Math.min(lowest, height), Infinity) * scale;
  return { area, faces: onNearestFloors(surface, relief, touched, { ...middleOf(outline), height: base }) };
}

/** A floor is a connected group of the touched faces. It is spared if it lies above or below one nearer in height. */
function onNearestFloors(surface: Surface, relief: Relief, touched: readonly number[], middle: Spot): number[] {
  const ungrouped = new Set(touched);
  const floors = [];
  for (const first of ungrouped) {
    const faces = [first];
    ungrouped.delete(first);
    for (const face of faces) faces.push(...surface.neighboursOf(face).filter((other) => ungrouped.delete(other)));
    const rings = faces.map((face) => ringOf(surface.ground.faces, face));
    const samples = rings.map((ring) => between(nearestWithin(ring, middle), middleOf(ring), INWARDS));
    const gaps = samples.map((sample, at) =>
      Math.hypot(distance(sample, middle), relief.heightAt(faces[at], sample) - middle.height),
    );
    floors.push({ faces, rings, samples, gap: gaps.reduce((a, b) => Math.min(a, b)) });
  }
  const covers = (rings: readonly Ring[], samples: Ring): boolean =>
    rings.some((ring) => samples.some((sample) => nearestWithin(ring, sample) === sample));
  const blocked: typeof floors = [];
  for (const floor of floors.sort((a, b) => a.gap - b.gap)) {
    const isStacked = blocked.some(
      ({ rings, samples }) => covers(rings, floor.samples) || covers(floor.rings, samples),
    );
    if (!isStacked) blocked.push(floor);
  }
  return blocked.flatMap(({ faces }) => faces);
}
