/** The shape of a saved scene. Later releases must go on reading each version: see docs/internals/scene-format.md. */
import * as v from 'valibot';
import { ALGORITHMS, DIAGONAL_RULES, HEURISTICS } from '../../../src/core/names.js';
import { LAYOUTS, WRAPS } from '../../../src/grid/names.js';
import { ROAD_PROFILES } from '../../../src/roads/names.js';
import { GRAPH_ALGORITHMS, GRAPH_MODES, MAX_EDGES, MAX_NAME_LENGTH, MAX_NODES, SHEET_WIDTHS } from './exercise.js';
import { MAX_PORTALS } from './links.js';
import { FLOOR_SIZE, MAX_CORNERS, MAX_OBSTACLES, MAX_RADIUS } from './mesh-level.js';
import { MAX_AGENTS, MAX_BUILDINGS, MAX_GOALS, MAX_STOPS, VIEWS } from './scene.js';
import { keysOf, MAX_UNIT_SIZE, MAX_WEIGHT, PUZZLE_ALGORITHMS, PUZZLE_HEURISTICS } from './settings.js';

export const SCENE_FORMAT = 'wayfast-scene';
export const SCENE_VERSION = 2;
/** For a scene with none of the fields that version 2 added. Its readers ignore unknown fields, so they would drop those. */
export const PLAIN_SCENE_VERSION = 1;

function whole(least: number, most: number = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

function upTo(most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.minValue(0), v.maxValue(most));
}

const name = v.pipe(v.string(), v.maxLength(1000));
const finite = v.pipe(v.number(), v.finite());
const cell = v.object({ x: whole(0), y: whole(0) });
const place = v.object({ x: finite, y: finite });
const portal = v.object({ from: cell, to: cell, cost: v.pipe(finite, v.minValue(0)) });
const tiles = v.pipe(
  v.array(whole(0, 8)),
  v.check((board) => board.length === 9 && new Set(board).size === 9, 'Expected each of 0 to 8 once'),
);
const method = v.object({
  algorithm: v.picklist(ALGORITHMS),
  heuristic: v.picklist(['default', ...HEURISTICS]),
  weight: v.pipe(v.number(), v.minValue(1), v.maxValue(MAX_WEIGHT)),
});
const amount = v.pipe(finite, v.minValue(0));
const graphMethod = v.object({ algorithm: v.picklist(GRAPH_ALGORITHMS), weight: method.entries.weight });
const graphNode = v.object({
  ...place.entries,
  name: v.pipe(v.string(), v.minLength(1), v.maxLength(MAX_NAME_LENGTH)),
  // JSON writes Infinity as null.
  h: v.pipe(
    v.nullable(amount),
    v.transform((h) => h ?? Infinity),
  ),
});
const graph = v.object({
  name,
  width: whole(SHEET_WIDTHS.least, SHEET_WIDTHS.most),
  nodes: v.pipe(v.array(graphNode), v.maxLength(MAX_NODES)),
  edges: v.pipe(v.array(v.object({ from: whole(0), to: whole(0), cost: amount })), v.maxLength(MAX_EDGES)),
  directed: v.boolean(),
  start: whole(0),
  goals: v.pipe(v.array(whole(0)), v.minLength(1), v.maxLength(MAX_NODES)),
  mode: v.picklist(GRAPH_MODES),
  method: graphMethod,
  rival: graphMethod,
});
const floorPlace = v.object({ x: upTo(FLOOR_SIZE.width), y: upTo(FLOOR_SIZE.height) });
const ring = v.pipe(v.array(floorPlace), v.minLength(3), v.maxLength(MAX_CORNERS));
const mesh = v.object({
  obstacles: v.pipe(v.array(ring), v.maxLength(MAX_OBSTACLES)),
  ends: v.strictTuple([floorPlace, floorPlace]),
  radius: upTo(MAX_RADIUS),
});

export const HEADER = v.object({ format: v.literal(SCENE_FORMAT), version: whole(1) });

export const SAVED_SCENE = v.object({
  name,
  view: v.picklist(VIEWS),
  step: v.optional(whole(0)),
  start: cell,
  goals: v.pipe(v.array(cell), v.minLength(1), v.maxLength(MAX_GOALS)),
  method,
  rival: method,
  movement: v.object({ diagonal: v.picklist(DIAGONAL_RULES), size: whole(1, MAX_UNIT_SIZE), smooth: v.boolean() }),
  cartesian: v.boolean(),
  shade: v.optional(v.boolean()),
  watch: v.optional(v.picklist(['solution', 'search'])),
  graph: v.optional(graph),
  puzzle: v.object({
    tiles,
    goal: v.optional(tiles),
    algorithm: v.picklist(PUZZLE_ALGORITHMS),
    heuristic: v.picklist(keysOf(PUZZLE_HEURISTICS)),
  }),
  game: v.object({
    agents: whole(1, MAX_AGENTS),
    field: v.boolean(),
    shut: v.array(whole(0)),
    buildings: v.optional(v.pipe(v.array(cell), v.maxLength(MAX_BUILDINGS))),
  }),
  roads: v.object({
    file: v.optional(name),
    fingerprint: v.optional(name),
    profile: v.picklist(ROAD_PROFILES),
    ends: v.optional(v.strictTuple([place, place])),
    stops: v.optional(v.pipe(v.array(place), v.maxLength(MAX_STOPS))),
    isochrones: v.optional(v.boolean()),
  }),
  mesh: v.optional(mesh),
  portals: v.optional(v.pipe(v.array(portal), v.maxLength(MAX_PORTALS)), []),
  wrap: v.optional(v.picklist(WRAPS)),
  map: v.object({
    kind: v.picklist(['grid', 'maze']),
    width: whole(1),
    height: whole(1),
    layout: v.picklist(LAYOUTS),
    values: v.array(v.nullable(finite)),
    cells: v.string(),
  }),
});

export type SavedMap = v.InferOutput<typeof SAVED_SCENE>['map'];
