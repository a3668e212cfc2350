/** A mesh's faces and obstacles, and the polygons that follow from them. Edits wait until the polygons are next read. */
import { Workspace } from '../../core/frontier.js';
import type { Area } from '../build/areas.js';
import { edgeLinks, type Faces, faceCount, gatherFaces, ringOf, startOf, WALL } from '../build/faces.js';
import { BoxIndex, between, boxOf, comparePoints, distanceToSegment, TOLERANCE } from '../geometry.js';
import { cutFace } from './cut.js';
import { Polygons } from './polygons.js';
import { Regions } from './regions.js';
import type { Relief } from './relief.js';
import { Sightlines } from './sightlines.js';

/** A mesh as it was built. It never changes. */
export interface BuiltMesh {
  readonly faces: Faces;
  /** The units in a length of 1. */
  readonly scale: number;
  /** The margin that obstacles get, in units. */
  readonly radius: number;
  /** Undefined in 2D. */
  readonly relief?: Relief | undefined;
}

export interface Obstacle {
  /** With its margin. */
  readonly area: Area;
  readonly faces: readonly number[];
}

export class Surface {
  /** Changes with every edit. */
  version = 0;
  nextObstacleId = 1;
  /** The searches in mid-step. A trace's callback may edit the mesh, and the polygons must not change under them. */
  readers = 0;
  readonly obstacles = new Map<number, Obstacle>();
  readonly index: BoxIndex;
  readonly workspace = new Workspace(0);
  private readonly owners: Int32Array;
  private readonly nexts: Int32Array;
  private readonly current: Polygons;
  private knownRegions: Regions | undefined = undefined;
  private knownSightlines: Sightlines | undefined = undefined;
  /** The polygons of each face that has been cut. Any other face is the polygon with its own number. */
  private readonly pieces = new Map<number, number[]>();
  private readonly obstaclesOnFace = new Map<number, Set<Obstacle>>();
  private readonly staleFaces = new Set<number>();

  constructor(readonly ground: BuiltMesh) {
    const { faces } = ground;
    ({ owners: this.owners, nexts: this.nexts } = edgeLinks(faces));
    this.current = new Polygons(faces);
    this.index = new BoxIndex(faceCount(faces), (face) => boxOf(ringOf(faces, face)));
  }

  get polygons(): Polygons {
    this.catchUp();
    return this.current;
  }

  get regions(): Regions {
    this.catchUp();
    this.knownRegions ??= new Regions(this.current);
    return this.knownRegions;
  }

  get sightlines(): Sightlines {
    this.catchUp();
    this.knownSightlines ??= new Sightlines(this.current);
    return this.knownSightlines;
  }

  polygonsOf(face: number): readonly number[] {
    this.catchUp();
    return this.piecesOf(face);
  }

  /** The face that an edge of `ground.faces` belongs to. */
  faceWith(edge: number): number {
    return this.owners[edge];
  }

  neighboursOf(face: number): number[] {
    const { starts, twins } = this.ground.faces;
    return [...twins.subarray(starts[face], starts[face + 1])].flatMap((twin) => this.owners[twin] ?? []);
  }

  addObstacle(obstacle: Obstacle, id: number = this.nextObstacleId++): number {
    this.obstacles.set(id, obstacle);
    for (const face of obstacle.faces) {
      this.obstaclesOnFace.set(face, (this.obstaclesOnFace.get(face) ?? new Set<Obstacle>()).add(obstacle));
      this.staleFaces.add(face);
    }
    this.version += 1;
    return id;
  }

  removeObstacle(id: number): boolean {
    const obstacle = this.obstacles.get(id);
    if (!obstacle) return false;
    this.obstacles.delete(id);
    for (const face of obstacle.faces) {
      this.obstaclesOnFace.get(face)?.delete(obstacle);
      this.staleFaces.add(face);
    }
    this.version += 1;
    return true;
  }

  private piecesOf(face: number): readonly number[] {
    return this.pieces.get(face) ?? [face];
  }

  private catchUp(): void {
    if (this.staleFaces.size === 0 || this.readers > 0) return;
    const { current } = this;
    const { starts } = this.ground.faces;
    const stale = [...this.staleFaces];
    const cuts = stale.map((face) => this.cut(face));
    this.staleFaces.clear();
    this.knownRegions = undefined;
    this.knownSightlines = undefined;
    for (const [at, face] of stale.entries()) {
      for (const polygon of this.piecesOf(face)) current.remove(polygon);
      this.pieces.set(face, current.add(cuts[at], face));
    }
    for (const face of stale) for (let edge = starts[face]; edge < starts[face + 1]; edge++) this.joinAcross(edge);
    for (const face of new Set([...stale, ...stale.flatMap((face) => this.neighboursOf(face))])) {
      for (const polygon of this.piecesOf(face)) for (const edge of current.edgesOf(polygon)) current.markCorner(edge);
    }
  }

  private cut(face: number): Faces {
    const outline = ringOf(this.ground.faces, face);
    const obstacles = [...(this.obstaclesOnFace.get(face) ?? [])].flatMap(({ area }) => area);
    if (obstacles.length > 0) return cutFace(outline, obstacles);
    const walls = outline.map(() => WALL);
    return gatherFaces([[...outline.keys()]], (edge) => outline[edge], walls);
  }

  /** Joins the pieces on the two sides of a face's edge. */
  private joinAcross(faceEdge: number): void {
    const { current } = this;
    const faceTwin = this.ground.faces.twins[faceEdge];
    if (faceTwin === WALL) return;
    const beyond = this.wallsAlong(faceTwin);
    for (const edge of this.wallsAlong(faceEdge)) {
      const [a, b] = current.endsOf(edge);
      const twin = beyond.find((other) => {
        const [c, d] = current.endsOf(other);
        return comparePoints(a, d) === 0 && comparePoints(b, c) === 0;
      });
      if (twin !== undefined) current.link(edge, twin);
    }
  }

  private wallsAlong(faceEdge: number): number[] {
    const { current } = this;
    const a = startOf(this.ground.faces, faceEdge);
    const b = startOf(this.ground.faces, this.nexts[faceEdge]);
    const isAlong = (edge: number): boolean =>
      current.twins[edge] === WALL && distanceToSegment(a, b, between(...current.endsOf(edge), 0.5)) <= 2 * TOLERANCE;
    return this.piecesOf(this.owners[faceEdge]).flatMap((polygon) => current.edgesOf(polygon).filter(isAlong));
  }
}
