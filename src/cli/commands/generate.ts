import { randomInt } from 'node:crypto';
import { extname } from 'node:path';
import { Argument, Command, Option } from 'commander';
import type { WritableFormat } from '../../formats/index.js';
import { writeMap } from '../../formats/lazy.js';
import { WRITABLE_FORMATS } from '../../formats/names.js';
import {
  type GeneratedMap,
  Grid,
  generateCave,
  generateMaze,
  generateRooms,
  Maze,
  type MazeAlgorithm,
  type Point,
} from '../../index.js';
import { MAZE_ALGORITHMS } from '../../maze/names.js';
import { writeWhole } from '../files/write.js';
import { choice, FlagError, numberFrom, wholeFrom } from '../flags.js';
import { note, write } from '../terminal/output.js';

const USUAL_LOOPS = '0.1';
const SEEDS = 1_000_000;

/** Each fills a terminal of 80 x 24. */
const USUAL_SIZES = { maze: [16, 8], cave: [40, 20], rooms: [40, 20] } as const;
/** A binary .maz file holds only the size of a contest maze. */
const CONTEST_SIZE = [16, 16] as const;

const FORMATS_BY_EXTENSION: Readonly<Record<string, WritableFormat>> = {
  '.map': 'movingai',
  '.num': 'num',
  '.maz': 'maz',
  '.json': 'lattice-json',
  '.c': 'lattice-c',
  '.csv': 'lattice',
  '.tsv': 'lattice',
};

type MapKind = keyof typeof USUAL_SIZES;

interface Flags {
  readonly width?: number;
  readonly height?: number;
  readonly seed?: number;
  readonly algorithm?: MazeAlgorithm;
  readonly loops?: number;
  readonly format?: WritableFormat;
  readonly out?: string;
}

export const EXAMPLES = {
  'wayfast generate | wayfast solve -': 'make a maze and solve it',
  'wayfast generate maze --algorithm wilson --loops --seed 7': 'a maze with several routes, the same each time',
  'wayfast generate cave --width 200 --height 120 --out cave.txt': 'save a cave',
  'wayfast generate maze --format text': 'a maze whose walls are # tiles',
  'wayfast generate maze --width 4 --format lattice': 'the numbers that textbooks use',
};

export function command(): Command {
  const loops = new Option('--loops [fraction]', "remove this fraction of a maze's walls, for several routes");
  return new Command('generate')
    .summary('make a maze, a cave or rooms')
    .description('Make a map, with its start and goal, in a form that solve reads. The same seed gives the same map.')
    .addArgument(new Argument('[kind]', 'what to make').choices(Object.keys(USUAL_SIZES)).default('maze'))
    .option('--width <cells>', 'given alone, the map is square', wholeFrom(1))
    .option('--height <cells>', 'given alone, the map is square', wholeFrom(1))
    .option('--seed <n>', 'by default a new one, which is reported', wholeFrom(0))
    .addOption(choice('--algorithm <name>', 'how a maze is made; by default backtracker', MAZE_ALGORITHMS))
    .addOption(loops.preset(USUAL_LOOPS).argParser(numberFrom(0, 1)))
    .addOption(
      choice(
        '--format <name>',
        "by default a drawing or text, or chosen by --out's name",
        Object.values(WRITABLE_FORMATS).flat(),
      ),
    )
    .option('-o, --out <file>', 'by default standard output')
    .action(generate);
}

async function generate(kind: MapKind, flags: Flags): Promise<void> {
  const { out, seed = randomInt(SEEDS) } = flags;
  const format = flags.format ?? formatFor(out ?? '', kind);
  const [usualWidth, usualHeight] = format === 'maz' ? CONTEST_SIZE : USUAL_SIZES[kind];
  const { width = flags.height ?? usualWidth, height = flags.width ?? usualHeight } = flags;
  const made = make(kind, width, height, { ...flags, seed });
  const { map, start, goal } = format === 'text' || format === 'movingai' ? asTiles(made) : made;
  const bytes = writeMap(map, { format, start, goals: [goal] });
  await (out === undefined ? write(bytes) : writeWhole(out, bytes));
  if (out !== undefined) note(`Wrote ${out}.`);
  if (format === 'movingai') {
    note(`This format has no marks. Solve it with --from ${start.x},${start.y} --to ${goal.x},${goal.y}.`);
  }
  if (flags.seed === undefined) note(`--seed ${seed} makes this map again.`);
}

function formatFor(path: string, kind: MapKind): WritableFormat | undefined {
  const extension = extname(path).toLowerCase();
  const refusal = (problem: string): Error => new FlagError('out', `--out ${path}: ${problem}`);
  if (extension === '.png' || extension === '.svg') {
    const fix = `For a picture, use: wayfast generate | wayfast solve - --out map${extension}`;
    throw refusal(`generate writes maps, not pictures. ${fix}`);
  }
  const format = FORMATS_BY_EXTENSION[extension];
  if (kind === 'maze' || format === undefined || format === 'movingai') return format;
  throw refusal(`only a maze can be written as ${extension}. End the name in .txt or .map.`);
}

function make(
  kind: MapKind,
  width: number,
  height: number,
  { seed, algorithm, loops }: Flags,
): GeneratedMap<Grid | Maze> {
  if (kind === 'maze') return generateMaze(width, height, { seed, algorithm, loops });
  if ((algorithm ?? loops) !== undefined) {
    throw new FlagError(
      algorithm ? 'algorithm' : 'loops',
      `Only a maze takes --algorithm or --loops. Leave them out for ${kind}.`,
    );
  }
  return (kind === 'cave' ? generateCave : generateRooms)(width, height, { seed });
}

/** A maze's walls and posts become tiles of their own. */
function asTiles(made: GeneratedMap<Grid | Maze>): GeneratedMap<Grid | Maze> {
  const { map: maze, start, goal } = made;
  if (!(maze instanceof Maze)) return made;
  const map = new Grid(2 * maze.width + 1, 2 * maze.height + 1);
  const isOpen = (x: number, y: number): boolean => {
    if (x === 0 || y === 0 || (x % 2 === 0 && y % 2 === 0)) return false;
    return (x % 2 === 1 && y % 2 === 1) || !maze.hasWall((x - 1) >> 1, (y - 1) >> 1, x % 2 === 0 ? 'right' : 'down');
  };
  for (let y = 0; y < map.height; y++)
    for (let x = 0; x < map.width; x++) if (!isOpen(x, y)) map.setCost(x, y, Infinity);
  const tileOf = ({ x, y }: Point): Point => ({ x: 2 * x + 1, y: 2 * y + 1 });
  return { map, start: tileOf(start), goal: tileOf(goal) };
}
