/** The few lines of JavaScript that do what the page shows. */
import type { Point } from 'wayfast';
import { hasTrait } from '../../../src/core/names.js';
import type { Links } from '../../../src/render/index.js';
import { type Board, hasWholeCosts, MAX_COST_IN_TEXT } from './board.js';
import type { Exercise, GraphMethod } from './exercise.js';
import { graphOptions } from './exercise-search.js';
import { isLinked } from './links.js';
import { FLOOR, type MeshSettings } from './mesh-level.js';
import type { Drawing, NetworkRoute } from './network.js';
import { puzzleOptions } from './puzzle.js';
import {
  type GameSettings,
  type OpenOptions,
  PLANNING_BUDGET_MS,
  type PuzzleSettings,
  type RoadSettings,
  type Scene,
} from './scene.js';
import { type Method, optionsFor } from './settings.js';

const MOST_CELLS_IN_CODE = 10_000;

export interface Code {
  readonly text: string;
  /** What else the user must do for it to run. */
  readonly hint?: string;
}

/** A value as people write it. Text from a user's file stays inside its quotes. */
function literal(value: unknown): string {
  if (typeof value === 'string') return /^[\w .-]*$/.test(value) ? `'${value}'` : JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return String(value);
  return objectLiteral(value);
}

/** Each of `variables` is a property with its own name. */
function objectLiteral(value: object, variables: readonly string[] = []): string {
  const entries = Object.entries(value).map(([key, each]) => `${key}: ${literal(each)}`);
  return `{ ${[...entries, ...variables].join(', ')} }`;
}

/** Arguments, without any that are empty options. */
function call(name: string, ...values: (string | object)[]): string {
  const given = values.filter((value) => typeof value === 'string' || Object.keys(value).length > 0);
  return `${name}(${given.map((value) => (typeof value === 'string' ? value : literal(value))).join(', ')})`;
}

function imports(names: string, entry: string = 'wayfast'): string {
  return `import { ${names} } from '${entry}';`;
}

/** Runs one call of `findPath`, or the two of a comparison, and prints what each finds. */
function printing(...searches: string[]): string {
  const names = searches.length > 1 ? ['first', 'second'] : ['result'];
  return names
    .map((name, at) => `const ${name} = ${searches[at]};\nconsole.log(${name}.cost, ${name}.path);`)
    .join('\n');
}

/** The name under which a map too large for the code is saved, whatever it was called before. */
export const MAP_FILE = 'map.txt';

export function searchCode(scene: Scene, methods: readonly Method[]): Code {
  const { board, links, start, goals, movement } = scene;
  const { setUp, hint } = mapCode(board, links);
  const searches = methods.map((method) => {
    const { finder, query } = optionsFor(board, method, movement);
    return call('findPath', 'map', start, goals.length > 1 ? goals : goals[0], { ...finder, ...query });
  });
  return { text: [...setUp, printing(...searches)].join('\n'), hint };
}

function mapCode(board: Board, links: Links): { setUp: string[]; hint?: string } {
  const { kind, width, height, layout, cells } = board;
  const isText = kind === 'grid' && hasWholeCosts(board, MAX_COST_IN_TEXT);
  const fitsFile = layout === 'square' && !isLinked(links) && (isText || kind === 'maze');
  if (cells.length > MOST_CELLS_IN_CODE && fitsFile) {
    const setUp = [imports('findPath'), imports('loadMap', 'wayfast/node'), ''];
    const hint = `It reads the map from a file: save it as text, and call it ${MAP_FILE}.`;
    return { setUp: [...setUp, `const { map } = await loadMap('${MAP_FILE}');`], hint };
  }
  if (kind === 'maze') {
    const drawing = ['const { map } = readMap(`\\', ...drawMaze(board), '`);'];
    return { setUp: [imports('findPath'), imports('readMap', 'wayfast/formats'), '', ...drawing] };
  }
  const rows = Array.from({ length: height }, (_, y) => [...cells.subarray(y * width, (y + 1) * width)]);
  const shape = [layout !== 'square' && `layout: '${layout}'`, links.wrap && `wrap: '${links.wrap}'`]
    .filter(Boolean)
    .join(', ');
  const symbol = (cost: number): string => (cost === Infinity ? '#' : cost === 1 ? '.' : String(cost));
  const grid = isText
    ? [
        'const map = Grid.fromText(`\\',
        ...rows.map((row) => row.map(symbol).join('')),
        `\`${shape && `, { ${shape} }`});`,
      ]
    : [
        'const costs = [',
        ...rows.map((row) => `  ${literal(row)},`),
        '];',
        `const map = Grid.fromRows(costs, { cost: (cost) => cost${shape && `, ${shape}`} });`,
      ];
  const portals = links.portals.map(({ from, to, cost }) => `${call('map.addPortal', from, to, { cost })};`);
  return { setUp: [imports('findPath, Grid'), '', ...grid, ...portals] };
}

function drawMaze(board: Board): string[] {
  const columns = Array.from({ length: board.width }, (_, x) => x);
  const across = (y: number, side: 'up' | 'down'): string =>
    `+${columns.map((x) => (board.hasWall({ x, y }, side) ? '---+' : '   +')).join('')}`;
  const post = (at: Point, side: 'left' | 'right'): string => (board.hasWall(at, side) ? '|' : ' ');
  const rows = Array.from({ length: board.height }, (_, y) => [
    post({ x: 0, y }, 'left') + columns.map((x) => `   ${post({ x, y }, 'right')}`).join(''),
    across(y, 'down'),
  ]);
  return [across(0, 'up'), ...rows.flat()];
}

export function exerciseCode(
  { nodes, edges, directed, start, goals }: Exercise,
  methods: readonly GraphMethod[],
): Code {
  const names = nodes.map(({ name }) => name);
  const list = (rows: readonly unknown[][]): string => `[\n${rows.map((row) => `  ${literal(row)},\n`).join('')}]`;
  const ends = [names[start], goals.length > 1 ? goals.map((goal) => names[goal]) : names[goals[0]]].map(literal);
  const searches = methods.map((method) => {
    const variables = hasTrait(method.algorithm, 'heuristic') ? ['heuristic'] : [];
    return call('findPath', 'graph', ...ends, objectLiteral(graphOptions(method), variables));
  });
  const setUp = [
    imports('findPath, Graph'),
    '',
    `const edges = ${list(edges.map(({ from, to, cost }) => [names[from], names[to], cost]))};`,
    `const h = new Map(${list(nodes.map(({ name, h }) => [name, h]))});`,
    `const graph = Graph.fromEdges(edges, { directed: ${directed}, nodes: h.keys() });`,
    'const heuristic = (node) => h.get(node);',
  ];
  return { text: [...setUp, printing(...searches)].join('\n') };
}

export function puzzleCode(settings: PuzzleSettings): Code {
  const solve = `const result = ${call('solvePuzzle', settings.tiles, puzzleOptions(settings))};`;
  return { text: [imports('solvePuzzle'), '', solve, 'console.log(result.cost, result.moves);'].join('\n') };
}

export function gameCode({ agents }: GameSettings, start: Point, target: Point): Code {
  const text = `${imports('createAgents')}
${imports('loadMap', 'wayfast/node')}

const { map } = await loadMap('${MAP_FILE}');
const agents = createAgents(map, { budget: { milliseconds: ${PLANNING_BUDGET_MS} } });
for (let count = 0; count < ${agents}; count++) agents.add(${literal(start)}, { speed: 6, slowedByCost: true });

// A group gets a place for each unit. The rest gather round one cell.
agents.moveGroup(agents.units.slice(0, 12), ${literal(start)});
for (const unit of agents.units.slice(12)) unit.moveTo(${literal(target)});

// On each frame. To shut a door or place a building, use map.setCost(x, y, Infinity).
console.log(agents.update(1 / 60).planning);`;
  return { text, hint: `It reads the level from a file: save it as text, and call it ${MAP_FILE}.` };
}

export function meshCode({ obstacles, ends, radius }: MeshSettings): Code {
  const text = `${imports('findPath')}
${imports('NavMesh', 'wayfast/mesh')}

const walkable = [${literal(FLOOR)}];
const obstacles = [
${obstacles.map((ring) => `  ${literal(ring)},\n`).join('')}];
const mesh = NavMesh.fromPolygons({ walkable, obstacles }, ${literal({ radius })});
${printing(call('findPath', 'mesh', ...ends))}`;
  return { text };
}

export const TOWN_FILE = 'town.geojson';

export function routeCode(
  roads: RoadSettings,
  drawing: Drawing,
  { ends, journey: { nodes } }: { readonly ends: readonly Point[]; readonly journey: NetworkRoute },
  { format, tableAs, costField, decimal, directed }: OpenOptions = {},
): Code {
  const file = literal(roads.file ?? TOWN_FILE);
  if (nodes) {
    const choices = Object.entries({ format, tableAs, costField, decimal, directed }).filter(
      ([, value]) => value !== undefined,
    );
    const search = call('findPath', 'map', ...nodes.map(literal));
    const setUp = [
      imports('findPath'),
      imports('loadMap', 'wayfast/node'),
      '',
      `const { map } = await ${call('loadMap', file, Object.fromEntries(choices))};`,
    ];
    return { text: [...setUp, printing(search)].join('\n') };
  }
  const positionOf = ({ x, y }: Point): number[] => [x, y].map((degrees) => +degrees.toFixed(7));
  const options = drawing.fixedProfile ? {} : { profile: roads.profile };
  const text = `${imports('createReadStream', 'node:fs')}
${imports('readRoads', 'wayfast/roads')}

const roads = await ${call('readRoads', `createReadStream(${file})`, options)};
const route = ${call('roads.prepare().route', ...ends.map(positionOf), roads.stops?.length ? { via: roads.stops.map(positionOf) } : {})};
console.log(route.properties.distance, route.properties.duration);`;
  return {
    text,
    hint: roads.file === undefined ? `It reads the town from a file: save it as ${TOWN_FILE}.` : undefined,
  };
}
