import { Command } from 'commander';
import { createFinder, Graph, Grid, type NodeId, type PathResult, type Point, type TraceEvent } from '../../index.js';
import { MOST_PATHS } from '../../paths/names.js';
import { cellGeometry, crossingsOn, defaultName, type TraceOptions } from '../../render/index.js';
import { readMapOrExample } from '../files/example.js';
import { addReaderFlags, type ReaderFlags } from '../files/maps.js';
import { addMeshFlags, isMesh, type MeshFlags, readMeshFile } from '../files/meshes.js';
import { nameOf } from '../files/read.js';
import { pictureFormat } from '../files/write.js';
import { FlagError, flagFor, numberFrom, refuseFlags, wholeFrom } from '../flags.js';
import { type EstimateFlags, estimatesFlag, readTableHeuristic } from '../search/estimates.js';
import { addEndFlags, type EndFlags, type Node, type Problem, problemOn } from '../search/problem.js';
import { type Listener, savePicture } from '../search/save-picture.js';
import { addSearchFlags, finderOptions, queryOptions, type SearchFlags } from '../search/search-flags.js';
import { solveMany } from '../search/solve-many.js';
import { solveMesh } from '../search/solve-mesh.js';
import { addTraceFlags, Recording, type TraceFlags } from '../search/tracing.js';
import { animate } from '../terminal/animate.js';
import { picture, sceneOf } from '../terminal/drawing.js';
import { timed } from '../terminal/figures.js';
import { note } from '../terminal/output.js';
import { summary } from '../terminal/summary.js';

interface Flags extends EndFlags, EstimateFlags, SearchFlags, TraceFlags, ReaderFlags, MeshFlags {
  readonly count?: number;
  readonly out?: string;
  readonly animate?: boolean;
  readonly speed?: number;
}

export const EXAMPLES = {
  'wayfast solve level.txt': '# is a wall, a digit is a cost, and S and G are the ends',
  'wayfast solve map.dat': 'width,height on the first line; a space is open, and s and e are the ends',
  'wayfast solve arena.map --from 1,11 --to 40,35 --out arena.png': 'choose the ends and draw a picture',
  'wayfast solve level.txt --count 3': 'the three cheapest routes',
  'wayfast solve world.txt --wrap x --within 2': 'go round the world, and stop near the goal',
  'wayfast solve maze.txt --trace --coords cartesian': 'show each step of A* as a textbook does',
  'wayfast solve --algorithm dijkstra --animate': 'watch a search spread over the built-in example',
  'wayfast solve town.tmx --layer Walls --from Spawn --to 20,8 --json': 'read a Tiled map, and answer a program',
  'wayfast solve level.obj --radius 0.4 --from 1,0,1 --to 9,3,4': 'bake a 3D level, and search its mesh',
  'wayfast solve roads.csv --undirected --from Arad --to Bucharest': 'search a list of edges',
  'wayfast solve edges.csv --estimates h.csv --from S --to G --trace': 'A* on a graph with a table of h values',
};

export function command(): Command {
  const solveCommand = new Command('solve')
    .summary('find a path on a map, maze or graph')
    .description('Find the cheapest path on a tile map, maze, picture, spreadsheet, graph, mesh or prepared file.')
    .argument('[file]', 'the map, or - for standard input; by default a built-in example')
    .option('--count <n>', 'find the n cheapest routes that have no loop', wholeFrom(1, MOST_PATHS))
    .option('--json', "print the library's result; with --count, a list of them")
    .option('-o, --out <picture>', 'draw the path and the explored cells as .png or .svg');
  addTraceFlags(addSearchFlags(addEndFlags(solveCommand)).addOption(estimatesFlag()))
    .option('--animate', 'play the search in the terminal')
    .option('--speed <steps>', 'steps a second for --animate', numberFrom(0.1));
  return addMeshFlags(addReaderFlags(solveCommand)).action(solve);
}

async function solve(file: string | undefined, flags: Flags): Promise<void> {
  const { out } = flags;
  if (out !== undefined) pictureFormat(out);
  if (flags.count !== undefined) {
    refuseWatching(flags);
    refuseFlags({ estimates: flags.estimates }, 'a search with --count');
  }
  const recording = new Recording<Node>(flags);
  if (isMesh(file, flags) && file !== undefined) {
    const { count, avoid, coords, animate, speed, estimates } = flags;
    refuseFlags({ count, avoid, coords, animate, speed, estimates }, 'a mesh');
    return solveMesh(await readMeshFile(file, flags), nameOf(file), flags, recording);
  }
  const loaded = await readMapOrExample(file, flags);
  const title = file === undefined ? 'The built-in example' : nameOf(file);
  const problem = problemOn(loaded, flags, title);
  const table = await readTableHeuristic(problem, file, flags);
  if (flags.count !== undefined) return solveMany(problem, loaded, title, { ...flags, count: flags.count });
  const { map, from, to, avoid, shown } = problem;
  const isAnimated = canAnimate(problem, flags);
  const isRecorded = recording.isWanted || isAnimated;

  const finder = createFinder(problem.searchable, {
    ...finderOptions(flags, loaded.diagonal),
    heuristic: table?.heuristic ?? flags.heuristic,
  });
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
  const report = (): string[] => [
    ...(scene ? picture(scene) : []),
    ...summary(problem, result, milliseconds, flags, table?.verdict),
  ];
  const position = positionsOn(problem);
  const via = scene && (crossingsOn(scene.map).via as TraceOptions<Node>['via']);
  await recording.print({ ...result, path: result.path.map(shown) }, report, { name, shown, position, via });
  if (result.status !== 'found') process.exitCode = 1;
}

function refuseWatching({ trace, traceFormat, traceOut, traceLists, animate, speed }: Flags): void {
  const watching = Object.entries({ trace, traceFormat, traceOut, traceLists, animate, speed });
  const [name] = watching.find(([, value]) => value !== undefined) ?? [];
  if (name) throw new FlagError(name, `${flagFor(name)} shows one search, and --count runs many. Leave one out.`);
}

function canAnimate({ map }: Problem, { animate: isAsked, speed }: Flags): boolean {
  if (!isAsked && speed === undefined) return false;
  if (map instanceof Graph) {
    throw new FlagError('animate', '--animate plays grids and mazes. For a graph, use --trace or --out.');
  }
  if (!process.stdout.isTTY) note('--animate needs a terminal, so only the result is shown.');
  return Boolean(process.stdout.isTTY);
}

function positionsOn({ map }: Problem): (node: Node) => Point | undefined {
  if (map instanceof Graph) return (node) => map.positionOf(node as NodeId);
  const { centre } = cellGeometry(map);
  return (node) => {
    const { x, y } = centre((node as Point).x, (node as Point).y);
    return { x: x - 0.5, y: y - 0.5 };
  };
}
