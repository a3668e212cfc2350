import type { AgentMap, Body, Footprint } from '../../agents/map.js';
import type { Point } from '../../core/types.js';
import { between, distance } from '../geometry.js';
import type { Spot } from '../input.js';
import { gapBetween } from '../surface/places.js';
import type { Point3 } from '../types.js';
import type { CellSteps } from './cell-steps.js';
import { exitFromBlockers, exitFromObstacles } from './escape.js';
import { type Lattice, type MeshTarget, RADIUS } from './lattice.js';
import type { Position } from './plane.js';
import { NO_POLYGON, type Walkable } from './walkable.js';

const MOST_WALLS_IN_A_SLIDE = 3;
/** A body swerves only if every wall is further than this, across and down. */
const ROOM_TO_SWERVE = 0.5;
/** A body this near a target is in the target's cell, even if the edge of a square lies between them. */
const AT_TARGET = 1e-3;
/** Bodies that would overlap by less than this may both have their places. */
const LEAST_OVERLAP = 0.05;

/** What a body needs from its map. */
export interface BodyMap extends AgentMap {
  readonly geometry: Lattice;
  readonly view: CellSteps;
  /** The mesh with blocking units as obstacles. */
  readonly blocked: Walkable;
}

/** A point that stays on the mesh. The mesh's own radius keeps the disc round it out of walls. */
export class MeshBody implements Body, Position {
  x: number;
  y: number;
  face: number;
  cell: number;
  targets: readonly MeshTarget[] = [];
  /**
   * Where its route ends, which then counts as the centre of that cell. It may be short of the target, beside blocking
   * units for as long as they cover it, or on the other side of a target that lies where two walls touch.
   */
  routeEnd: (MeshTarget & { readonly coveredGoal?: Position | undefined }) | undefined = undefined;
  /** Blocking units are walls, except to a body that stands among them. */
  private currentGround: Walkable;
  private currentPolygon = NO_POLYGON;
  private version = -1;

  constructor(
    readonly map: BodyMap,
    private readonly start: MeshTarget & { readonly position: Position },
    private readonly isGhost = false,
  ) {
    ({ x: this.x, y: this.y, face: this.face } = start.position);
    this.cell = start.cell;
    this.currentGround = map.blocked;
  }

  get ground(): Walkable {
    this.locate();
    return this.currentGround;
  }

  /** `NO_POLYGON` while an obstacle covers it. */
  get polygon(): number {
    this.locate();
    return this.currentPolygon;
  }

  get height(): number {
    return this.map.geometry.hasFloors ? this.map.blocked.heightAt(this.face, this) : 0;
  }

  get userX(): number {
    return this.userPoint.x;
  }

  get userY(): number {
    return this.userPoint.y;
  }

  get userZ(): number | undefined {
    return this.map.geometry.hasFloors ? (this.userPoint as Point3).z : undefined;
  }

  get footprint(): Footprint {
    return [this.x, this.y, this.face];
  }

  get openCell(): number {
    const { view } = this.map;
    return view.isOpen(this.cell) || !this.isFree ? this.cell : (view.openCellBeside(this.polygon, this) ?? this.cell);
  }

  get isFree(): boolean {
    return this.ground === this.map.blocked;
  }

  get hasRoom(): boolean {
    const { ground, polygon } = this;
    if (polygon === NO_POLYGON) return false;
    return ground.roomAround(polygon, this) > ROOM_TO_SWERVE || !ground.around(polygon, this, ROOM_TO_SWERVE).hasWall;
  }

  get place(): Point {
    return { x: this.x, y: this.y };
  }

  get offCentre(): number {
    return 0;
  }

  setTargets(targets: readonly MeshTarget[]): void {
    if (targets !== this.targets) this.routeEnd = undefined;
    this.targets = targets;
  }

  /** Where it has been sent in a cell, or else the cell's centre. */
  private goalIn(cell: number): Position {
    return this.targets.find((target) => target.cell === cell)?.position ?? this.map.geometry.positionOf(cell);
  }

  rest(): void {}

  slide(dx: number, dy: number): boolean {
    const { ground } = this;
    let { polygon } = this;
    if (polygon === NO_POLYGON) return true;
    let point: Point = this.place;
    let isObstructed = false;
    for (let walls = 0, left = { x: dx, y: dy }; walls < MOST_WALLS_IN_A_SLIDE; walls++) {
      const to = { x: point.x + left.x, y: point.y + left.y };
      const walk = ground.walk(polygon, point, to);
      polygon = walk.polygon;
      point = walk.share === 1 ? to : between(point, to, walk.share);
      if (walk.share === 1) break;
      isObstructed = true;
      point = ground.inside(polygon, point);
      if (walk.wall === undefined) continue;
      const along = ground.directionOf(walk.wall);
      const length = (left.x * along.x + left.y * along.y) * (1 - walk.share);
      left = { x: along.x * length, y: along.y * length };
    }
    this.currentPolygon = polygon;
    if (ground !== this.map.blocked) this.version = -1;
    this.moveTo(ground.faceOf(polygon), point);
    return isObstructed;
  }

  writeFreeBox(boxes: Float64Array, at: number): void {
    const { x, y, ground, polygon } = this;
    const room = polygon === NO_POLYGON ? -1 : 0.99 * ground.roomAround(polygon, this);
    const square = this.map.geometry.squareOf(this.cell);
    const halfSide = 0.5 - 2 * AT_TARGET;
    boxes[at] = Math.max(x - room, square.x - halfSide);
    boxes[at + 1] = Math.min(x + room, square.x + halfSide);
    boxes[at + 2] = Math.max(y - room, square.y - halfSide);
    boxes[at + 3] = Math.min(y + room, square.y + halfSide);
  }

  jumpTo(cell: number): void {
    this.jumpToPosition(this.centreOf(cell));
    this.cell = cell;
  }

  ghost(): Body {
    const { x, y, height, face, cell } = this;
    return new MeshBody(this.map, { cell, key: 0, position: { x, y, height, face } }, true);
  }

  escapeWalls(andBlockers: boolean): void {
    const { map } = this;
    const { geometry } = map;
    const clear = this.polygon === NO_POLYGON ? exitFromObstacles(geometry.bare, this) : undefined;
    if (clear) this.jumpToPosition(clear);
    if (!andBlockers || this.isFree || this.polygon === NO_POLYGON) return;
    const nearestRound = (): Position | undefined =>
      map
        .cellsAroundBlockers(this.cell)
        .map((cell) => geometry.positionOf(cell))
        .sort((one, other) => distance(this, one) - distance(this, other))[0];
    const exit = exitFromBlockers(map.blocked, geometry.bare, this) ?? nearestRound();
    if (exit) this.jumpToPosition(exit);
  }

  distanceTo(cell: number): number {
    return gapBetween(this, this.centreOf(cell));
  }

  distanceFromCentreTo(cell: number): number {
    return gapBetween(this.centreOf(this.cell), this.centreOf(cell));
  }

  isKeptFrom(cell: number, occupant: MeshBody): boolean {
    const centre = this.centreOf(cell);
    return distance(occupant, centre) < 2 * RADIUS - LEAST_OVERLAP && occupant.sees(centre);
  }

  sees(other: Spot): boolean {
    return this.map.geometry.bare.isInSight(this, other);
  }

  /** At a point that the user gave, it is that very point. */
  private get userPoint(): Point {
    const isHere = ({ position }: Partial<MeshTarget> = {}): boolean =>
      position?.x === this.x && position.y === this.y && position.face === this.face;
    const given = isHere(this.start) ? this.start : isHere(this.routeEnd) ? this.routeEnd : this.targets.find(isHere);
    return given?.point ?? this.map.geometry.plane.toUser(this);
  }

  centreOf(cell: number): Position {
    const { routeEnd } = this;
    if (routeEnd?.cell !== cell || !routeEnd.position) return this.goalIn(cell);
    const { coveredGoal } = routeEnd;
    return coveredGoal && this.map.blocked.holds(coveredGoal) ? coveredGoal : routeEnd.position;
  }

  private jumpToPosition(position: Position): void {
    this.version = -1;
    this.moveTo(position.face, position);
  }

  private moveTo(face: number, { x, y }: Point): void {
    const { geometry } = this.map;
    this.x = x;
    this.y = y;
    this.face = face;
    const isReached = (target: MeshTarget | undefined): boolean =>
      target?.position !== undefined &&
      distance(this, target.position) < AT_TARGET &&
      geometry.bare.facesAround(face, this, AT_TARGET).includes(target.position.face);
    const target = isReached(this.routeEnd) ? this.routeEnd : this.targets.find(isReached);
    this.cell = target?.cell ?? geometry.cellAt(face, this);
  }

  /** The crowd moves a body within a box, which may have been drawn before its polygon was cut. */
  private isInPolygon(): boolean {
    const { currentGround, currentPolygon } = this;
    return currentPolygon === NO_POLYGON || currentGround.roomAround(currentPolygon, this) >= 0;
  }

  /** Polygons get other numbers when the mesh is edited. */
  private locate(): void {
    const { blocked, geometry } = this.map;
    const version = blocked.surface.version + geometry.bare.surface.version;
    if (version === this.version && this.isInPolygon()) return;
    this.version = version;
    for (const ground of this.isGhost ? [geometry.bare] : [blocked, geometry.bare]) {
      this.currentGround = ground;
      this.currentPolygon = ground.polygonAt(this.face, this);
      // A body that is put back a hair's breadth may be just over the edge of its face.
      for (const face of this.currentPolygon === NO_POLYGON ? ground.facesAround(this.face, this, AT_TARGET) : []) {
        if (this.currentPolygon === NO_POLYGON) this.currentPolygon = ground.polygonAt(face, this);
      }
      if (this.currentPolygon !== NO_POLYGON) return;
    }
  }
}
