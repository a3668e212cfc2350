/** A navigation mesh and a path over it, as seen from above. */
import type { Point } from '../index.js';
import type { NavMesh, Point3 } from '../mesh/index.js';
import { COLOURS, mix } from './colours.js';
import { drawEnds, drawPicture, drawRoute, type PictureFormat } from './picture.js';

const LONGER_SIDE = 1400;
const MARGIN = 24;

export interface MeshScene {
  readonly mesh: NavMesh;
  readonly start: Point;
  readonly goals: readonly Point[];
  readonly path: readonly Point[];
  readonly title?: string;
}

/** In 3D, z runs down the page. */
export function fromAbove(point: Point): Point {
  return { x: point.x, y: (point as Point3).z ?? point.y };
}

export function drawMesh({ mesh, start, goals, path, title }: MeshScene, format: PictureFormat): Uint8Array {
  const heightOf = (ring: readonly Point[]): number =>
    mesh.dimensions === 2 ? 0 : ring.reduce((sum, { y }) => sum + y, 0) / ring.length;
  // Higher floors are drawn later, and darker.
  const polygons = mesh.polygons().sort((a, b) => heightOf(a) - heightOf(b));
  const [lowest, highest] = [polygons[0], polygons.at(-1)].map((ring) => heightOf(ring ?? []));
  let [left, right, top, bottom] = [Infinity, -Infinity, Infinity, -Infinity];
  for (const { x, y } of [start, ...goals, ...polygons.flat()].map(fromAbove)) {
    [left, right, top, bottom] = [Math.min(left, x), Math.max(right, x), Math.min(top, y), Math.max(bottom, y)];
  }
  const scale = LONGER_SIDE / (Math.max(right - left, bottom - top) || 1);
  const onPage = (point: Point): Point => {
    const { x, y } = fromAbove(point);
    return { x: MARGIN + (x - left) * scale, y: MARGIN + (y - top) * scale };
  };
  const [width, height] = [right - left, bottom - top].map((extent) => Math.ceil(extent * scale) + 2 * MARGIN);
  return drawPicture(format, { width, height, background: COLOURS.wall, title }, (canvas) => {
    for (const ring of polygons) {
      const corners = ring.map(onPage);
      const colour = mix(COLOURS.ground, COLOURS.costlyGround, (heightOf(ring) - lowest) / (highest - lowest) || 0);
      canvas.polygon(corners, colour);
      canvas.line([...corners, corners[0]], mix(colour, COLOURS.wall, 0.25), 1);
    }
    drawRoute(canvas, path.map(onPage), 4);
    drawEnds(canvas, onPage(start), goals.map(onPage), 11);
  });
}
