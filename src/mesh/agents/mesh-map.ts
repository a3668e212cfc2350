import { EditHistory, Edits } from '../../agents/edits.js';
import type { Body, Footprint, Level, PathSearch, Route, SearchOptions } from '../../agents/map.js';
import { WayfastError } from '../../core/errors.js';
import { unsupported } from '../../core/options.js';
import type { Point } from '../../core/types.js';
import { ringOf } from '../build/faces.js';
import { boxOf } from '../geometry.js';
import type { Obstacle, Surface } from '../surface/surface.js';
import { BlockerObstacles } from './blocker-obstacles.js';
import { CellSteps } from './cell-steps.js';
import { Lattice, type MeshTarget, RADIUS } from './lattice.js';
import { type BodyMap, MeshBody } from './mesh-body.js';
import { MeshRoute } from './mesh-route.js';
import { MeshSearch } from './mesh-search.js';
import { NO_POLYGON, Walkable } from './walkable.js';

/** An edit changes the cells this far from it too, by the steps into it. */
const EDIT_MARGIN = 2;
/** The cells of a wider edit are not listed. */
const WIDEST_EDIT = 48;

export function meshLevel(source: Surface, radius: number | undefined): Level {
  const { ground } = source;
  const userRadius = radius ?? (ground.radius / ground.scale || RADIUS);
  const geometry = new Lattice(source, userRadius);
  const createMap: Level['createMap'] = (size, costs) => {
    if (size !== 1) throw unsupported('A mesh', 'size', 'Build a mesh for each radius.');
    if (costs) throw unsupported('A mesh', 'costs', 'It has no terrain costs.');
    return new MeshMap(geometry, new Walkable(source, geometry.plane), userRadius);
  };
  return { geometry, createMap };
}

class MeshMap implements BodyMap {
  readonly size = 1;
  readonly radius = RADIUS;
  readonly middle = 0;
  readonly leastPrice = 1;
  readonly searchesBesideBlockers = true;
  readonly history = new EditHistory();
  readonly view: CellSteps;
  private readonly blockers: BlockerObstacles;
  private isLifting = false;
  private uncollected: Edits | undefined = undefined;

  constructor(
    readonly geometry: Lattice,
    readonly blocked: Walkable,
    readonly userRadius: number,
  ) {
    this.blockers = new BlockerObstacles(blocked);
    this.view = new CellSteps(geometry, blocked);
  }

  collectEdits(): Edits | undefined {
    this.sync();
    const edits = this.uncollected;
    this.uncollected = undefined;
    if (edits) this.history.add(edits);
    return edits;
  }

  costAt(): number {
    return 1;
  }

  stepLength(from: number, to: number): number {
    return this.view.lengthOf(from, to);
  }

  stepWidth(from: number, to: number): number {
    return this.view.widthOf(from, to);
  }

  cellsUnder(cell: number): number[] {
    return [cell];
  }

  targetOver({ x, y, height, face }: MeshBody): MeshTarget {
    return this.geometry.targetFor({ x, y, height, face });
  }

  openCellsNear(cell: number): number[] {
    return this.view.isOpen(cell) ? [cell] : this.view.openCellsNear(this.geometry.positionOf(cell));
  }

  block(footprint: Footprint, change: 1 | -1): void {
    this.record(this.blockers.change(footprint, change), change < 0);
  }

  without<Result>(footprints: readonly Footprint[], work: () => Result): Result {
    for (const footprint of footprints) this.blockers.change(footprint, -1);
    this.isLifting = footprints.length > 0;
    const result = work();
    this.isLifting = false;
    for (const footprint of footprints) this.blockers.change(footprint, 1);
    return result;
  }

  cellsAroundBlockers(cell: number): number[] {
    return this.view.aroundBlockers(cell);
  }

  placeBody(point: Point): Body {
    const { geometry } = this;
    this.sync();
    const { position, ...target } = geometry.targetAt(point, 'position');
    if (position && geometry.bare.holds(position)) {
      return new MeshBody(this, { ...target, position });
    }
    const fault = `A unit cannot stand at (${Object.values(target.point ?? point).join(', ')}), which is off the mesh.`;
    throw new WayfastError('invalid-point', `${fault} mesh.nearest gives the nearest point on it.`, {
      details: { value: point },
    });
  }

  beginSearch(body: MeshBody, from: number, goals: readonly number[], options: SearchOptions): PathSearch {
    const { blocked } = this;
    const start = body.isFree ? blocked.positionIn(body.polygon, body) : this.geometry.positionOf(from);
    const search = new MeshSearch(body, start, goals, options);
    // The footprints are about to be shut again, and a search on a mesh is short.
    if (this.isLifting) search.hurry();
    return search;
  }

  routeToCentre(body: MeshBody): Route | undefined {
    const centre = body.centreOf(body.cell);
    const isInSight = body.ground.walkTo(body.polygon, body, centre) !== NO_POLYGON;
    return isInSight ? new MeshRoute([centre, centre]) : undefined;
  }

  private sync(): void {
    this.geometry.sync();
    this.blocked.sync((obstacle, isRemoved) => this.record(obstacle, isRemoved));
  }

  private record({ area, faces }: Obstacle, mayOpen: boolean): void {
    if (faces.length === 0) return;
    const { geometry, blocked } = this;
    this.uncollected ??= new Edits();
    const edits = this.uncollected;
    const [left, top, right, bottom] = boxOf(area.flat().map((corner) => blocked.plane.fromUnits(corner)));
    const middle = { x: (left + right) / 2, y: (top + bottom) / 2 };
    const reach = Math.max(right - left, bottom - top) / 2 + EDIT_MARGIN;
    edits.isEverywhere ||= 2 * reach > WIDEST_EDIT;
    if (edits.isEverywhere) return;
    const near = new Set<number>();
    for (const first of faces) {
      if (!near.has(first)) for (const face of blocked.facesAround(first, middle, reach)) near.add(face);
    }
    for (const face of near) {
      for (const cell of geometry.cellsOf(face, ringOf(blocked.surface.ground.faces, face), middle, reach)) {
        edits.add(cell);
        if (mayOpen) edits.openings.add(cell);
      }
    }
  }
}
