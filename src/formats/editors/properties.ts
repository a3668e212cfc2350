/** What the classes and custom properties of a tile, an object or a layer say about walls and costs. */
import { describe, type WayfastError } from '../../core/errors.js';
import type { Side } from '../../grid/index.js';
import { SIDES } from '../../grid/names.js';
import { named } from '../options.js';
import type { Source } from '../source.js';
import { meansWalls, plainName } from './places.js';

export interface Property {
  readonly name: string;
  readonly type?: unknown;
  readonly value: unknown;
}

/** Those that give walls and costs, by `plainName`. */
export type Properties = ReadonlyMap<string, unknown>;

/** Each is undefined where the properties are silent. */
export interface WallOrCost {
  readonly isWall: boolean | undefined;
  readonly cost: number | undefined;
  /** The sides from which it may not be entered. */
  readonly closedSides?: readonly Side[] | undefined;
  /** To throw if the map uses its walls, or its cost. A tileset may hold tiles for other purposes. */
  readonly unclearWall?: WayfastError | undefined;
  readonly badCost?: WayfastError | undefined;
}

/** The names that begin with `ge` are Grid Engine's. */
const BLOCKING = [
  'collides',
  'collide',
  'collision',
  'collidable',
  'solid',
  'wall',
  'blocked',
  'obstacle',
  'gecollide',
];
const ALLOWING = ['walkable', 'passable'];
const COSTS = ['cost', 'gecost'];
/** These say what a thing is, as its class does. */
const KINDS = ['type', 'kind', 'terrain', 'tiletype', 'collisiontype'];
const SIDE_NAMES = new Map(SIDES.map((side) => [`gecollide${plainName(side)}`, side]));
const USED = new Set([...BLOCKING, ...ALLOWING, ...COSTS, ...KINDS, ...SIDE_NAMES.keys()]);

const OPEN_WORDS = /^(none|empty|open|free|floor|ground|passable|walkable|nocollision|trigger|sensor)$/;
const WALL_WORDS = /^(full|all|impassable|unwalkable|blocking)$/;
const DEEPEST_MEMBER = 4;

export function isTrue(value: unknown): boolean {
  return value === true || value === 1 || (typeof value === 'string' && /^(true|1|yes)$/i.test(value.trim()));
}

/** The members of a property whose value is a class count too, under the owner's own properties. */
export function usedOf(properties: readonly Property[], depth = 0): Map<string, unknown> {
  const members = new Map<string, unknown>();
  const own = new Map<string, unknown>();
  for (const { name, value } of properties) {
    const key = plainName(name).replace(/^is/, '');
    if (typeof value !== 'object' || value === null || Array.isArray(value)) {
      if (USED.has(key)) own.set(key, value);
    } else if (depth < DEEPEST_MEMBER) {
      const inner = Object.entries(value).map(([member, content]) => ({ name: member, value: content }));
      for (const entry of usedOf(inner, depth + 1)) members.set(...entry);
    }
  }
  return new Map([...members, ...own]);
}

/** `classes` are the owner's class and anything else that it goes by. */
export function wallOrCostOf(
  source: Source,
  properties: Properties,
  owner: string,
  classes: readonly string[] = [],
): WallOrCost {
  const flags = [...BLOCKING, ...ALLOWING].filter((name) => properties.has(name));
  const verdicts = flags.map((name) => isWallBy(name, properties.get(name)));
  const kinds = [...classes, ...KINDS.map((name) => properties.get(name))];
  const isWallKind = kinds.some((kind) => typeof kind === 'string' && meansWalls(kind)) || undefined;
  const deciding = BLOCKING.includes(flags[0]) ? verdicts.filter((_, at) => BLOCKING.includes(flags[at])) : verdicts;
  const value = COSTS.map((name) => properties.get(name)).find((given) => given !== undefined);
  const isWall = flags.length > 0 ? deciding.includes(true) : value === undefined ? isWallKind : undefined;
  if (isWall) return { isWall, cost: undefined };
  const unclear = flags[deciding.indexOf(undefined)];
  const closedSides = [...SIDE_NAMES].flatMap(([name, side]) => (isTrue(properties.get(name)) ? side : []));
  const cost = typeof value === 'string' ? Number(value) : value;
  const isCost = typeof cost === 'number' && cost > 0;
  const problem = `the cost of ${owner} is ${describe(value)}. Make it a number above 0, or set collides for a wall.`;
  return {
    isWall,
    cost: isCost ? cost : undefined,
    closedSides: closedSides.length > 0 ? closedSides : undefined,
    unclearWall: unclear ? unclearError(source, unclear, properties.get(unclear), owner) : undefined,
    badCost: isCost || value === undefined ? undefined : source.error(problem, { value }, 'invalid-cost'),
  };
}

/** Undefined for the value of an enum that could mean either. */
function isWallBy(name: string, value: unknown): boolean | undefined {
  const word = plainName(String(value));
  if (isTrue(value)) return BLOCKING.includes(name);
  if (/^(false|0|no|off|null|)$/.test(word) || (word === 'none' && ALLOWING.includes(name)))
    return ALLOWING.includes(name);
  if (meansWalls(word) || (WALL_WORDS.test(word) && (BLOCKING.includes(name) || !/^(full|all)$/.test(word))))
    return true;
  return OPEN_WORDS.test(word) ? false : undefined;
}

function unclearError(source: Source, name: string, value: unknown, owner: string): WayfastError {
  const problem = `the property "${name}" of ${owner} is ${describe(value)}, which may or may not make it a wall.`;
  const fix = `Name the walls with ${named('walls')} or ${named('layers')}, or read it as open with --format tiled.`;
  return source.ambiguity(`${problem} ${fix}`, { option: 'walls', value });
}
