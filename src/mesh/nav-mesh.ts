import { CREATE_LEVEL, type Level } from '../agents/map.js';
import { CREATE_ENGINE, type Engine, type MAP_TYPES, type Searchable } from '../core/engine.js';
import { WayfastError } from '../core/errors.js';
import { ANY_VALUE, checkOptions, unsupported } from '../core/options.js';
import type { FinderOptions, PathResult, Point } from '../core/types.js';
import type { Grid } from '../grid/grid.js';
import { meshLevel } from './agents/mesh-map.js';
import { buildFromGrid, buildFromPolygons, buildFromTriangles, MESH_RULES } from './build/built-mesh.js';
import { faceCount } from './build/faces.js';
import { checkedRing } from './input.js';
import { saveSurface } from './saved.js';
import { MeshEngine } from './search/engine.js';
import { trainedSurface } from './search/train.js';
import { obstacleOn } from './surface/obstacles.js';
import { heightIn, placesAt, placesNear, pointFor, spotOn } from './surface/places.js';
import { edgesAlong } from './surface/sight.js';
import { Surface } from './surface/surface.js';
import type { MeshOptions, MeshPolygons, Point3, Triangles } from './types.js';

/**
 * A walkable area made of convex polygons. Give it to `createFinder` or `findPath` for the shortest paths at any angle.
 * It has no terrain costs. It may be built from up to 2^21 vertices, with coordinates from -1e12 to 1e12.
 */
export class NavMesh<P extends Point = Point> implements Searchable<P> {
  /** @hidden */
  declare readonly [MAP_TYPES]: { readonly node: P; readonly result: PathResult<P> };
  /** With 2, points are `{ x, y }`. With 3, they are `{ x, y, z }` with y up. */
  readonly dimensions: 2 | 3;
  /** @internal */
  readonly surface: Surface;

  /** @internal */
  constructor(surface: Surface) {
    if (!(surface instanceof Surface)) {
      throw new WayfastError('invalid-map', 'Make a NavMesh with NavMesh.fromPolygons, fromGrid or fromTriangles.');
    }
    this.surface = surface;
    this.dimensions = surface.ground.relief ? 3 : 2;
  }

  /** A 2D mesh of the union of `walkable` less the union of `obstacles`. */
  static fromPolygons(polygons: MeshPolygons, options: MeshOptions = {}): NavMesh {
    checkOptions(options, MESH_RULES, 'NavMesh.fromPolygons');
    return new NavMesh(trainedSurface(buildFromPolygons(polygons, options.radius ?? 0)));
  }

  /**
   * A 2D mesh of a grid's open cells as they are now. Cell (x, y) is the square from (x, y) to (x + 1, y + 1). Thin walls
   * are kept and costs are ignored. The cells must be square, with no portals, wrap or one-way cells.
   */
  static fromGrid(grid: Grid, options: MeshOptions = {}): NavMesh {
    checkOptions(options, MESH_RULES, 'NavMesh.fromGrid');
    return new NavMesh(trainedSurface(buildFromGrid(grid, options.radius ?? 0)));
  }

  /**
   * A 3D mesh that was baked elsewhere. Every triangle is walkable, unless it stands upright. Triangles are joined where
   * their edges meet, whether or not they share vertices.
   */
  static fromTriangles(triangles: Triangles, options: Readonly<Record<string, never>> = {}): NavMesh<Point3> {
    checkOptions(options, { radius: ANY_VALUE }, 'NavMesh.fromTriangles');
    if (options.radius !== undefined) throw unsupported('A mesh baked elsewhere', 'radius', 'Use bakeNavMesh.');
    return new NavMesh(trainedSurface(buildFromTriangles(triangles)));
  }

  /** Whether a point is on the mesh or its edge. In 3D, it first moves up or down to the floor nearest in height. */
  contains(point: P): boolean {
    return placesAt(this.surface, spotOn(this.surface, point, 'The point')).length > 0;
  }

  /**
   * The nearest point on the mesh, or undefined if the mesh is empty. In 3D, each polygon offers its nearest point as
   * seen from above, and the nearest of those in space wins.
   */
  nearest(point: P): P | undefined {
    const { surface } = this;
    const spot = spotOn(surface, point, 'The point');
    const [place] = placesNear(surface, [spot], () => true);
    const isAtPoint = place && placesAt(surface, spot).some(({ polygon }) => polygon === place.polygon);
    return place && (pointFor(surface, place, isAtPoint ? point : undefined) as P);
  }

  /** Whether the straight walk between two points stays on the mesh. In 3D it follows the floor, as seen from above. */
  isClear(from: P, to: P): boolean {
    const { surface } = this;
    const starts = placesAt(surface, spotOn(surface, from, 'The start'));
    return edgesAlong(surface, starts, placesAt(surface, spotOn(surface, to, 'The goal'))) !== undefined;
  }

  /**
   * Blocks the inside of a ring, with the mesh's radius round it, and returns an id for `removeObstacle`. In 3D it blocks
   * the floor nearest to the ring's lowest point, and not the floors above or below that.
   */
  addObstacle(ring: readonly P[]): number {
    const { surface } = this;
    return surface.addObstacle(obstacleOn(surface, checkedRing(ring, this.dimensions === 3, 'obstacle')));
  }

  /** Takes away an obstacle that `addObstacle` added, and says whether it was there. */
  removeObstacle(id: number): boolean {
    return this.surface.removeObstacle(id);
  }

  /** The corners of each convex polygon of the mesh as it is now, for drawing. */
  polygons(): P[][] {
    const { surface } = this;
    return Array.from({ length: faceCount(surface.ground.faces) }, (_, face) => surface.polygonsOf(face))
      .flat()
      .map((polygon) =>
        surface.polygons
          .ringOf(polygon)
          .map((corner) => pointFor(surface, { ...corner, height: heightIn(surface, polygon, corner) }) as P),
      );
  }

  /** The mesh as the bytes of a `.wayfast` file, for `readMesh`. Its obstacles are saved too, with their ids. */
  toBuffer(): Uint8Array {
    return saveSurface(this.surface);
  }

  /** @internal */
  [CREATE_LEVEL](radius: number | undefined): Level {
    return meshLevel(this.surface, radius);
  }

  /** @internal */
  [CREATE_ENGINE](options: FinderOptions<P>): Engine<P> {
    return new MeshEngine(this.surface, options as FinderOptions) as unknown as Engine<P>;
  }
}
