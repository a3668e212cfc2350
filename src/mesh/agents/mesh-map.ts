import { EditHistory, Edits } from '../../agents/edits.js';
import type { Body, Footprint, Level, PathSearch, Route, SearchOptions } from '../../agents/map.js';
import { WayfastError } from '../../core/errors.js';
import { unsupported } from '../../core/options.js';
import type { Point } from '../../core/types.js';
import { ringOf } from '../build/faces.js';
import { boxOf, toUnits } from '../geometry.js';
import type { Obstacle, Surface } from '../surface/surface.js';
import { CellSteps } from './cell-steps.js';
import { Lattice, RADIUS } from './lattice.js';
import { type BodyMap, MeshBody } from './mesh-body.js';
import { MeshRoute } from './mesh-route.js';
import { MeshSearch } from './mesh-search.js';
import { NO_POLYGON, Walkable } from './walkable.js';

/** A blocking unit is an octagon that keeps other bodies from overlapping it, and covers the middle of its own square. */
const BLOCKER_REACH = 2 * RADIUS + 0.01;
const OCTAGON = [
  [1, 1 - Math.SQRT2],
  [1, Math.SQRT2 - 1],
  [Math.SQRT2 - 1, 1],
  [1 - Math.SQRT2, 1],
];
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
  readonly history = new EditHistory();
  readonly view: CellSteps;
  /** The ids of the obstacles that stand for each footprint. They are negative, unlike the user's. */
  private readonly blockerIds = new Map<string, number[]>();
  private blockersMade = 0;
  private isLifting = false;
  private uncollected: Edits | undefined = undefined;

  constructor(
    readonly geometry: Lattice,
    readonly blocked: Walkable,
    readonly userRadius: number,
  ) {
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

  cellOver({ cell }: Body): number {
    return cell;
  }

  block(footprint: Footprint, change: 1 | -1): void {
    this.record(this.setBlocker(footprint, change), change < 0);
  }

  without<Result>(footprints: readonly Footprint[], work: () => Result): Result {
    for (const footprint of footprints) this.setBlocker(footprint, -1);
    this.isLifting = footprints.length > 0;
    const result = work();
    this.isLifting = false;
    for (const footprint of footprints) this.setBlocker(footprint, 1);
    return result;
  }

  cellsAroundBlockers(cell: number): number[] {
    return this.view.aroundBlockers(cell);
  }

  placeBody(point: Point): Body {
    const { geometry } = this;
    this.sync();
    const { position, ...target } = geometry.targetAt(point, 'position');
    if (position && geometry.bare.polygonAt(position.face, position) !== NO_POLYGON) {
      return new MeshBody(this, { ...target, position });
    }
    const fault = `A unit cannot stand at (${Object.values(target.point ?? point).join(', ')}), which is off the mesh.`;
    throw new WayfastError('invalid-point', `${fault} mesh.nearest gives the nearest point on it.`, {
      details: { value: point },
    });
  }

  beginSearch(body: MeshBody, from: number, goals: readonly number[], options: SearchOptions): PathSearch {
    const { blocked } = this;
    const start = body.isFree
      ? blocked.positionAt(blocked.faceOf(body.polygon), blocked.inside(body.polygon, body))
      : this.geometry.positionOf(from);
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

  private setBlocker(footprint: Footprint, change: 1 | -1): Obstacle {
    const { blocked, blockerIds } = this;
    const [x, y, face] = footprint;
    const ring = [1, -1].flatMap((sign) =>
      OCTAGON.map(([dx, dy]) => ({ x: x + sign * BLOCKER_REACH * dx, y: y + sign * BLOCKER_REACH * dy })),
    );
    const obstacle = {
      area: [ring.map((corner) => toUnits(blocked.plane.toUnits(corner), 1))],
      faces: blocked.facesAround(face, { x, y }, 1.01 * BLOCKER_REACH),
    };
    const key = `${footprint}`;
    const ids = blockerIds.get(key) ?? [];
    if (change > 0) ids.push(blocked.surface.addObstacle(obstacle, -++this.blockersMade));
    else blocked.surface.removeObstacle(ids.pop() ?? 0);
    if (ids.length > 0) blockerIds.set(key, ids);
    else blockerIds.delete(key);
    return obstacle;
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
