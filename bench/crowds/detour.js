/** Detour's crowd, from `recast-navigation`, on a mesh baked from the same level. */
import { Crowd, init } from 'recast-navigation';
import { generateSoloNavMesh } from 'recast-navigation/generators';
import { FRAME, RADIUS, SPEED } from './scenes.js';

const VOXEL = RADIUS / 2;
const MOST_FRAMES_TO_PLAN = 2000;
const ROUTE_IS_READY = 2;

export async function detourCrowd({ side, grid, orders }) {
  await init();
  const positions = [];
  const indices = [];
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) {
      if (grid.costAt(x, y) === Infinity) continue;
      indices.push(...[0, 1, 2, 0, 2, 3].map((corner) => positions.length / 3 + corner));
      positions.push(x - 0.5, 0, y - 0.5, x - 0.5, 0, y + 0.5, x + 0.5, 0, y + 0.5, x + 0.5, 0, y - 0.5);
    }
  }
  const { success, navMesh } = generateSoloNavMesh(positions, indices, { cs: VOXEL, ch: 0.2, walkableRadius: 2 });
  if (!success) throw new Error('Recast could not bake the level.');
  const crowd = new Crowd(navMesh, { maxAgents: orders.length, maxAgentRadius: RADIUS });
  const units = orders.map(({ from, to }) => {
    const unit = crowd.addAgent({ x: from.x, y: 0, z: from.y }, { radius: RADIUS, maxSpeed: 0, maxAcceleration: 40 });
    unit.requestMoveTarget({ x: to.x, y: 0, z: to.y });
    return unit;
  });
  // Detour plans a little in each frame. Its units wait until all have routes, as Wayfast's do.
  for (
    let frame = 0;
    frame < MOST_FRAMES_TO_PLAN && units.some((unit) => unit.raw.targetState > ROUTE_IS_READY);
    frame++
  ) {
    crowd.update(FRAME);
  }
  for (const unit of units) unit.updateParameters({ maxSpeed: SPEED });
  const places = () => units.map((unit) => unit.position()).map(({ x, z }) => ({ x, y: z }));
  return { update: () => crowd.update(FRAME), places };
}
