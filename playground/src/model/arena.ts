/** The Game view's level: twelve rooms with doors between them, mud, buildings, and a crowd that obeys orders. */
import { type Agent, type Agents, createAgents, type FlowField, flowField, Grid, type Point } from 'wayfast';
import { Board, dataOf, samePoint } from './board.js';
import { type GameSettings, PLANNING_BUDGET_MS } from './scene.js';

const ROOM = { width: 14, height: 12 };
const ROOMS = { across: 4, down: 3 };
const DOOR_WIDTH = 3;
const MUD = [
  { x: 7, y: 19, radius: 4.2 },
  { x: 22, y: 5, radius: 3.6 },
  { x: 35, y: 30, radius: 4.4 },
  { x: 48, y: 8, radius: 3.4 },
  { x: 22, y: 19, radius: 3.2 },
];
const PILLARS = [
  { x: 6, y: 5 },
  { x: 34, y: 5 },
  { x: 6, y: 29 },
  { x: 20, y: 29 },
  { x: 48, y: 18 },
  { x: 48, y: 29 },
];
export const BUILDING_SIZE = 3;

export class Arena {
  readonly grid = new Grid(ROOMS.across * ROOM.width + 1, ROOMS.down * ROOM.height + 1);
  /** The cells of each door. Saved scenes know a door by its place here. */
  readonly doors: Point[][] = [];
  readonly board: Board;
  readonly agents: Agents;
  target: Point = { x: 36, y: 18 };
  /** The top left cell of each building. */
  buildings: readonly Point[] = [];
  /** The units that were sent somewhere, and so no longer chase the target. */
  readonly detached = new Set<Agent>();
  private field: FlowField | undefined;
  private settings: GameSettings | undefined;

  constructor() {
    const { grid } = this;
    for (let y = 0; y < grid.height; y++) for (let x = 0; x < grid.width; x++) grid.setCost(x, y, groundAt(x, y));
    for (let row = 0; row < ROOMS.down; row++) {
      for (let column = 0; column < ROOMS.across; column++) {
        const [left, top] = [column * ROOM.width, row * ROOM.height];
        const shift = 2 + ((row * 2 + column * 3) % 3) * 2;
        if (column > 0) this.addDoor((along) => ({ x: left, y: top + shift + along }));
        if (row > 0) this.addDoor((along) => ({ x: left + shift + 1 + along, y: top }));
      }
    }
    this.board = new Board(dataOf(grid));
    this.agents = createAgents(grid, { budget: { milliseconds: PLANNING_BUDGET_MS } });
  }

  /** The same field that the crowd follows. */
  get flow(): FlowField {
    this.field ??= flowField(this.grid, this.target, { diagonal: 'no-obstacles' });
    return this.field;
  }

  /** A wall, a building or a doorway, which may shut, leaves the target where it was. */
  aimAt(cell: Point): void {
    if (!this.isFloor(cell) || samePoint(cell, this.target)) return;
    this.target = cell;
    this.field = undefined;
  }

  /** Orders units to a cell as a group, ahead of the crowd's planning. */
  send(units: readonly Agent[], cell: Point): void {
    if (!this.board.contains(cell)) return;
    for (const unit of units) this.detached.add(unit);
    this.agents.moveGroup(units, cell, { priority: 1 });
  }

  /** Where a building that covers a cell would stand, as nearly centred on it as walls and other buildings allow. */
  siteAt(cell: Point): Point | undefined {
    const half = (BUILDING_SIZE - 1) / 2;
    const offCentre = ({ x, y }: Point): number => Math.hypot(x + half - cell.x, y + half - cell.y);
    return cellsUnder({ x: cell.x - BUILDING_SIZE + 1, y: cell.y - BUILDING_SIZE + 1 })
      .sort((one, other) => offCentre(one) - offCentre(other))
      .find((site) => this.fits(site));
  }

  /** Brings the doors, the buildings and the crowd into line with a scene. */
  match(settings: GameSettings): void {
    if (settings === this.settings) return;
    if (settings.buildings !== this.settings?.buildings) this.buildOnly(settings.buildings ?? []);
    this.settings = settings;
    for (const [door, cells] of this.doors.entries()) {
      for (const { x, y } of cells) this.grid.setCost(x, y, settings.shut.includes(door) ? Infinity : 1);
    }
    this.setCrowd(settings.agents);
  }

  /** Returns the time spent planning, in milliseconds. */
  advance(seconds: number): number {
    for (const unit of this.agents.units) if (!this.detached.has(unit)) unit.moveTo(this.target);
    return this.agents.update(seconds).planning.milliseconds;
  }

  private isFloor(cell: Point): boolean {
    const { x, y } = cell;
    return this.board.contains(cell) && groundAt(x, y) < Infinity && !this.buildings.some((site) => covers(site, cell));
  }

  private fits(site: Point): boolean {
    return cellsUnder(site).every((cell) => this.isFloor(cell));
  }

  /** A scene may have been edited by hand, so buildings that do not fit are left out. */
  private buildOnly(sites: readonly Point[]): void {
    const before = this.buildings;
    this.buildings = [];
    for (const site of sites) if (this.fits(site)) this.buildings = [...this.buildings, site];
    for (const cell of [...before, ...this.buildings].flatMap(cellsUnder)) {
      this.grid.setCost(cell.x, cell.y, this.isFloor(cell) ? groundAt(cell.x, cell.y) : Infinity);
    }
  }

  private setCrowd(size: number): void {
    const { agents, grid } = this;
    for (const unit of agents.units.slice(size)) {
      agents.remove(unit);
      this.detached.delete(unit);
    }
    while (agents.units.length < size) {
      const at = { x: Math.floor(Math.random() * grid.width), y: Math.floor(Math.random() * grid.height) };
      if (grid.costAt(at.x, at.y) < Infinity) agents.add(at, { speed: 5 + 2 * Math.random(), slowedByCost: true });
    }
  }

  private addDoor(cellAt: (along: number) => Point): void {
    const cells = Array.from({ length: DOOR_WIDTH }, (_, along) => cellAt(along));
    for (const { x, y } of cells) this.grid.setCost(x, y, 1);
    this.doors.push(cells);
  }
}

/** The middle of a cell or a unit, in the map's units. */
export function middleOf({ x, y }: Point): Point {
  return { x: x + 0.5, y: y + 0.5 };
}

export function covers(building: Point, { x, y }: Point): boolean {
  return x >= building.x && x < building.x + BUILDING_SIZE && y >= building.y && y < building.y + BUILDING_SIZE;
}

function cellsUnder({ x, y }: Point): Point[] {
  const offsets = [...Array(BUILDING_SIZE).keys()];
  return offsets.flatMap((down) => offsets.map((across) => ({ x: x + across, y: y + down })));
}

function groundAt(x: number, y: number): number {
  const isPillar = PILLARS.some((pillar) => x >= pillar.x && x < pillar.x + 3 && y >= pillar.y && y < pillar.y + 2);
  if (isPillar || x % ROOM.width === 0 || y % ROOM.height === 0) return Infinity;
  const depth = Math.max(...MUD.map((mud) => 1 - Math.hypot(x - mud.x, y - mud.y) / mud.radius));
  return depth > 0.4 ? 6 : depth > 0 ? 3 : 1;
}
