/** What names mean in an editor's map: which layers hold walls, and which objects are the start and goals. */
import { describe } from '../../core/errors.js';
import type { Point } from '../../core/types.js';
import type { Grid } from '../../grid/index.js';
import { named, wantsEnd } from '../options.js';
import type { Source } from '../source.js';
import type { Reading } from '../types.js';
import { listOf } from '../wording.js';

const WALLS = /^(collision|collider|collide|wall|obstacle|solid|block|blocked)s?(layer)?\d*$/;
/** Names that often stand for walls, but not so surely that a layer is read as them. */
const WALL_LIKE =
  /wall(?!paper)|colli|obstac|solid|block|barrier|impass|fence|hedge|cliff|water|lava|(?<!s)tree|rock|building|house/;
const START = /^(player)?(start|starting|spawn)(point|position)?$|^player$/;
const GOAL = /^(goal|end|exit|finish|target)(point)?\d*$/;

/** Editors restyle names, so letter case and the gaps between words do not count. */
export function plainName(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, '');
}

export function meansWalls(name: string): boolean {
  return WALLS.test(plainName(name));
}

export function mayMeanWalls(name: string): boolean {
  return WALL_LIKE.test(name.toLowerCase());
}

/** For layers that look like walls by their names, and have something on a cell that was left open. */
export function noteUnreadLayers(source: Source, names: readonly string[]): void {
  if (names.length === 0) return;
  const fix = `If they are, name all the layers of walls with ${named('layers', source.options)}.`;
  source.notes.push(`These layers were not read as walls: ${listOf(new Set(names))}. ${fix}`);
}

export function marksEnd(name: string): boolean {
  return START.test(plainName(name)) || GOAL.test(plainName(name));
}

/** The layers that the user named, in any letter case; `namesOf` gives every name that a layer answers to. */
export function chosenLayers<Layer>(source: Source, layers: Layer[], namesOf: (layer: Layer) => string[]): Layer[] {
  const answersTo = (layer: Layer, name: string): boolean =>
    namesOf(layer).some((own) => own.toLowerCase() === name.toLowerCase());
  const { layers: wanted = [] } = source.options;
  const choices = source.offer('layers', layers.flatMap(namesOf));
  const unknown = wanted.find((name) => !layers.some((layer) => answersTo(layer, name)));
  if (unknown === undefined) return layers.filter((layer) => wanted.some((name) => answersTo(layer, name)));
  const problem = `${describe(unknown)} is not a layer that can be read. ${named('layers')} takes: ${listOf(choices) || 'none'}.`;
  throw source.error(problem, { option: 'layers', value: unknown, choices }, 'invalid-option');
}

export interface NamedObject {
  /** Its name, its class, or both. */
  readonly names: readonly string[];
  readonly cell: Point;
}

/** Objects off the map are left out. Of those that share a name, the first has it. */
export function placesOf(source: Source, map: Grid, objects: readonly NamedObject[]): Reading {
  const onMap = objects.filter(({ cell }) => map.terrain.shape.contains(cell.x, cell.y));
  const places = new Map<string, Point>();
  for (const { names, cell } of onMap) {
    for (const name of names) if (name && !places.has(name)) places.set(name, cell);
  }
  const [starts, goals] = [START, GOAL].map((role) =>
    onMap.filter(({ names }) => names.some((name) => role.test(plainName(name)))),
  );
  const nameOf = ({ names }: NamedObject): string => describe(names.find(Boolean));
  if (starts.length > 0 && wantsEnd(source.options, 'start')) {
    const among = starts.length > 1 ? `, the first of ${starts.length} that could be` : '';
    source.notes.push(`The object ${nameOf(starts[0])} marks the start${among}.`);
  }
  if (goals.length > 0 && wantsEnd(source.options, 'goal')) {
    source.notes.push(`Objects that mark a goal: ${listOf(goals, nameOf)}.`);
  }
  return { map, places, start: starts[0]?.cell, goals: goals.map(({ cell }) => cell) };
}
