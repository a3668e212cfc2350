/** Joins a map and the flags that name its ends into one search problem, whatever kind of map it is. */
import type { Command } from 'commander';
import type { LoadedMap } from '../../formats/index.js';
import { Graph, type Grid, type Maze, type NodeId, type Point, type Searchable, WayfastError } from '../../index.js';
import { plainMap } from '../files/maps.js';
import { choice, FlagError, repeated, toNumber } from '../flags.js';
import { nodeNamed, partsOfPoint, placeNamed } from './places.js';

export type Node = Point | NodeId;

export interface EndFlags {
  readonly from?: string;
  readonly to?: readonly string[];
  readonly avoid?: readonly string[];
  readonly coords?: 'screen' | 'cartesian';
}

export interface Problem {
  /** What to search, which may be prepared, and the plain map under it. */
  readonly searchable: Searchable<Node>;
  readonly map: Grid | Maze | Graph;
  readonly from: Node;
  readonly to: readonly Node[];
  readonly avoid: readonly Node[] | undefined;
  /** A node in the user's coordinates. */
  shown(node: Node): Node;
}

/** How one kind of map names its nodes. */
interface Naming {
  readonly placeholder: string;
  parse(text: string, option: string): Node;
  shown(node: Node): Node;
}

export function addEndFlags(command: Command): Command {
  const coords = 'screen has 0,0 at the top left; cartesian has 1,1 at the bottom left';
  return command
    .optionsGroup('Start and goal:')
    .option('--from <place>', "X,Y, a named object or a graph's node; by default the map's own start")
    .option('--to <place>', 'the goal; repeat it, and the cheapest wins', repeated)
    .option('--avoid <place>', 'blocked for this search; may be repeated', repeated)
    .addOption(choice('--coords <system>', coords, ['screen', 'cartesian']));
}

export function problemOn(loaded: LoadedMap, flags: EndFlags, name: string): Problem {
  const map = plainMap(loaded);
  const naming = map instanceof Graph ? nodeNaming(map, flags) : cellNaming(map, loaded.places, flags);
  const from = flags.from === undefined ? loaded.start : naming.parse(flags.from, 'from');
  const to = flags.to?.map((text) => naming.parse(text, 'to')) ?? loaded.goals;
  if (from === undefined || to.length === 0) {
    const goal = loaded.format === 'dat' ? { end: 'end', mark: 'E' } : { end: 'goal', mark: 'G' };
    const missing = [
      ...(from === undefined ? [{ end: 'start', mark: 'S', option: 'from' }] : []),
      ...(to.length === 0 ? [{ ...goal, option: 'to' }] : []),
    ];
    const ends = missing.map(({ end }) => `no ${end}`).join(' and ');
    const give = missing.map(({ option }) => `--${option} ${naming.placeholder}`).join(' ');
    const hasMarks = ['text', 'dat', 'matrix'].includes(loaded.format);
    const mark = hasMarks ? `, or mark the map with ${missing.map((end) => end.mark).join(' and ')}` : '';
    throw badPlace(`${name} has ${ends}. Give ${give}${mark}.`, missing[0].option, loaded.places);
  }
  const avoid = flags.avoid?.map((text) => naming.parse(text, 'avoid'));
  // The nodes were parsed to suit the map, but the types cannot show that.
  const searchable = loaded.map as Searchable<unknown> as Searchable<Node>;
  return { searchable, map, from, to, avoid, shown: naming.shown };
}

/** Offers the map's named objects, if it has any, as the option's choices. */
function badPlace(message: string, option: string, places: LoadedMap['places']): WayfastError {
  const details = places.size > 0 ? { option, choices: [...places.keys()] } : {};
  return new WayfastError('invalid-point', message, { details });
}

function cellNaming({ width, height }: Grid | Maze, places: LoadedMap['places'], { coords }: EndFlags): Naming {
  const isCartesian = coords === 'cartesian';
  const first = isCartesian ? 1 : 0;
  return {
    placeholder: 'X,Y',
    shown: (node) => (isCartesian ? { x: (node as Point).x + 1, y: height - (node as Point).y } : node),
    parse(text, option): Node {
      const place = placeNamed(places, text);
      if (place) return place;
      const refusal = (problem: string): Error => new FlagError(option, `--${option} ${text} ${problem}`);
      const [x, y, ...others] = partsOfPoint(text).map(toNumber);
      if (!Number.isFinite(x) || !Number.isFinite(y) || others.length > 0) {
        const message = `--${option} ${text} is not a point. Write two whole numbers as X,Y, such as --${option} 3,1.`;
        throw badPlace(message, option, places);
      }
      if (!Number.isInteger(x) || !Number.isInteger(y)) throw refusal('is not a cell: x and y must be whole numbers.');
      if (x < first || y < first || x >= width + first || y >= height + first) {
        const [lastX, lastY] = [width - 1 + first, height - 1 + first];
        throw refusal(`is off the map: x runs from ${first} to ${lastX}, and y from ${first} to ${lastY}.`);
      }
      return isCartesian ? { x: x - 1, y: height - y } : { x, y };
    },
  };
}

function nodeNaming(graph: Graph, { coords }: EndFlags): Naming {
  if (coords === 'cartesian') {
    throw new FlagError('coords', 'A graph names its nodes by id, not by cell. Leave --coords out.');
  }
  return {
    placeholder: 'ID',
    shown: (node) => node,
    parse(text, option): Node {
      const id = nodeNamed(graph, text, toNumber(text));
      if (id !== undefined) return id;
      const some = graph.nodes().slice(0, 3);
      const hint = `Its ids begin ${some.map((known) => JSON.stringify(known)).join(', ')}.`;
      throw new FlagError(option, `--${option} ${text} is not a node of the graph. ${hint}`);
    },
  };
}
