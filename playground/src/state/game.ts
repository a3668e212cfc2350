/** What the player of the Game view has chosen. Doors and buildings are in the scene, so they are saved and can be undone. */
import { signal } from '@preact/signals';
import type { Agent, Point } from 'wayfast';
import { type Arena, covers } from '../model/arena.js';
import type { GameSettings } from '../model/scene.js';
import { change, scene } from './store.js';

export type GameTool = 'lead' | 'select' | 'build';

export const gameTool = signal<GameTool>('lead');
export const isPaused = signal(matchMedia('(prefers-reduced-motion: reduce)').matches);
export const selection = signal<readonly Agent[]>([]);
/** The cell under the pointer, or where the keys have moved to. */
export const gameCursor = signal<Point | undefined>();
/** Opposite corners of the box that is being dragged, in the map's units. */
export const selectionBox = signal<readonly [Point, Point] | undefined>();

export function changeGame(patch: Partial<GameSettings>): void {
  change({ game: { ...scene.value.game, ...patch } });
}

/** Brings the level into line with the scene. Units that leave the crowd leave the selection too. */
export function matchScene(arena: Arena): void {
  const before = arena.agents.units;
  arena.match(scene.value.game);
  const removed = new Set(before.slice(arena.agents.units.length));
  if (removed.size > 0) selection.value = selection.value.filter((unit) => !removed.has(unit));
}

export function toggleDoor(door: number): void {
  const { shut } = scene.value.game;
  changeGame({ shut: shut.includes(door) ? shut.filter((other) => other !== door) : [...shut, door] });
}

/** Removes the building on a cell, or places one there if it fits. */
export function toggleBuilding(arena: Arena, cell: Point): void {
  matchScene(arena);
  const others = arena.buildings.filter((building) => !covers(building, cell));
  const site = arena.siteAt(cell);
  if (others.length < arena.buildings.length) changeGame({ buildings: others });
  else if (site) changeGame({ buildings: [...others, site] });
}
