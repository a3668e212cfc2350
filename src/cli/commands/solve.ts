import { Command } from 'commander';
import { createFinder, Graph, Grid, type NodeId, type PathResult, type Point, type TraceEvent } from '../../index.js';
import {
  cellGeometry,
  crossingsOn,
  defaultName,
  drawInTerminal,
  linksOf,
  type Scene,
  type TraceOptions,
} from '../../render/index.js';
import { readMapOrExample } from '../files/example.js';
import { addReaderFlags, type ReaderFlags } from '../files/maps.js';
import { nameOf } from '../files/read.js';
import { pictureFormat } from '../files/write.js';
import { FlagError, numberFrom } from '../flags.js';
import { addEndFlags, type EndFlags, type Node, type Problem, problemOn } from '../search/problem.js';
import { type Listener, savePicture } from '../search/save-picture.js';
import { addSearchFlags, finderOptions, queryOptions, type SearchFlags } from '../search/search-flags.js';
import { addTraceFlags, Recording, type TraceFlags } from '../search/tracing.js';
import { animate } from '../terminal/animate.js';
import { timed } from '../terminal/figures.js';
import { note, paint, terminal } from '../terminal/output.js';
import { summary } from '../terminal/summary.js';

/** A map of up to this many lines is worth scrolling for. */
const MOST_LINES_UNSCALED = 130;
const FEWEST_LINES_SCALED = 32;
const LINES_UNDER_MAP = 9;
const PORTAL_KEY = 'The ends of a portal share a letter. A capital is an entrance.';

interface Flags extends EndFlags, SearchFlags, TraceFlags, ReaderFlags {
  readonly out?: string;
  readonly animate?: boolean;
  readonly speed?: number;
}

export const EXAMPLES = {
  'wayfast solve level.txt': '# is a wall, a digit is a cost, and S and G are the ends',
  'wayfast solve map.dat': 'width,height on the first line; a space is open, and s and e are the ends',
  'wayfast solve arena.map --from 1,11 --to 40,35 --out arena.png': 'choose the ends and draw a picture',
  'wayfast solve maze.txt --trace --coords cartesian': 'show each step of A* as a textbook does',
  'wayfast solve --algorithm dijkstra --animate': 'watch a search spread over the built-in example',
  'wayfast solve town.tmx --layer Walls --from Spawn --to 20,8 --json': 'read a Tiled map, and answer a program',
  'wayfast solve roads.csv --undirected --from Arad --to Bucharest': 'search a list of edges',
};

export function command(): Command {
  const solveCommand = new Command('solve')
    .summary('find a path on a map, maze or graph')
    .description('Find the cheapest path on a tile map, maze, picture, spreadsheet, graph or prepared file.')
    .argument('[file]', 'the map, or - for standard input; by default a built-in example')
    .option('--json', "print the library's result")
    .option('-o, --out <picture>', 'draw the path and the explored cells as .png or .svg');
  addTraceFlags(addSearchFlags(addEndFlags(solveCommand)))
    .option('--animate', 'play the search in the terminal')
    .option('--speed <steps>', 'steps a second for --animate', numberFrom(0.1));
  return addReaderFlags(solveCommand).action(solve);
}

async function solve(file: string | undefined, flags: Flags): Promise<void> {
  const { out } = flags;
  if (out !== undefined) pictureFormat(out);
  const recording = new Recording<Node>(flags);
  const loaded = await readMapOrExample(file, flags);
  const title = file === undefined ? 'The built-in example' : nameOf(file);
  const problem = problemOn(loaded, flags, title);
  const { map, from, to, avoid, shown } = problem;
  const isAnimated = canAnimate(problem, flags);
  const isRecorded = recording.isWanted || isAnimated;

  const finder = createFinder(problem.searchable, finderOptions(flags, loaded.diagonal));
  const search = (trace?: Listener): PathResult<Node> =>
    finder.find(from, to, { ...queryOptions(flags), avoid, trace });
  const { value: result, milliseconds } = timed(() => search(isRecorded ? recording.onEvent : undefined));
  const name = (node: Node): string => defaultName(shown(node));
  const scene = sceneOf(problem, result, flags);

  if (out !== undefined) {
    const { path } = result;
    const retrace = (listener: Listener): readonly Node[] => {
      if (!isRecorded) return search(listener).path;
      recording.events.forEach(listener);
      return path;
    };
    const hasShading = await savePicture(out, { problem, path, scene, title, retrace, pixels: loaded.pixels });
    const isAnotherSearch = hasShading && !isRecorded && (flags.algorithm ?? 'auto') === 'auto' && map instanceof Grid;
    note(`Wrote ${out}.${isAnotherSearch ? ' The shading is what textbook A* explores.' : ''}`);
  }
  if (isAnimated && scene) await animate(scene, recording.events as TraceEvent[], { speed: flags.speed, name });
  const report = (): string[] => [...(scene ? picture(scene) : []), ...summary(problem, result, milliseconds, flags)];
  const position = positionsOn(problem);
  const via = scene && (crossingsOn(scene.map).via as TraceOptions<Node>['via']);
  await recording.print({ ...result, path: result.path.map(shown) }, report, { name, shown, position, via });
  if (result.status !== 'found') process.exitCode = 1;
}

function canAnimate({ map }: Problem, { animate: isAsked, speed }: Flags): boolean {
  if (!isAsked && speed === undefined) return false;
  if (map instanceof Graph) {
    throw new FlagError('animate', '--animate plays grids and mazes. For a graph, use --trace or --out.');
  }
  if (!process.stdout.isTTY) note('--animate needs a terminal, so only the result is shown.');
  return Boolean(process.stdout.isTTY);
}

/** Undefined for a graph. On any other map, the nodes are points. */
function sceneOf(
  { map, from, to, avoid }: Problem,
  { path, portals }: PathResult<Node>,
  { size }: Flags,
): Scene | undefined {
  return map instanceof Graph ? undefined : ({ map, start: from, goals: to, avoid, path, portals, size } as Scene);
}

function positionsOn({ map }: Problem): (node: Node) => Point | undefined {
  if (map instanceof Graph) return (node) => map.positionOf(node as NodeId);
  const { centre } = cellGeometry(map);
  return (node) => {
    const { x, y } = centre((node as Point).x, (node as Point).y);
    return { x: x - 0.5, y: y - 0.5 };
  };
}

function picture(scene: Scene): string[] {
  const screen = terminal();
  const { lines, isScaled } = drawInTerminal(scene, {
    ...screen,
    rows: Math.max(screen.rows - LINES_UNDER_MAP, FEWEST_LINES_SCALED),
    scrollRows: MOST_LINES_UNSCALED,
  });
  const { width, height } = scene.map;
  const caption = `Scaled down from ${width} x ${height} cells. --out FILE.png draws them all.`;
  const key = linksOf(scene.map).portals.length > 0 ? [paint('dim', PORTAL_KEY)] : [];
  return [...lines, ...(isScaled ? [paint('dim', caption)] : []), ...key, ''];
}
