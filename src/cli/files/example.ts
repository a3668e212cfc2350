import type { LoadedMap } from '../../formats/index.js';
import { readMapLazily } from '../../formats/lazy.js';
import { note } from '../terminal/output.js';
import { type ReaderFlags, readerOptions, readMapFile, reshaped } from './maps.js';

const EXAMPLE = `\
################################
#S.....#..........#............#
#......#..######..#..#######...#
#..##..#..#....#.....#.....#...#
#..##.....#....#######..#..#...#
#..#########..99999.....#..#...#
#.............99999.....#......#
#######..####.99999.############
#........#....99999............#
#..#######.....999....######...#
#..........................#..G#
################################`;

/** The map in a file or, with none named, the built-in one. */
export async function readMapOrExample(path: string | undefined, flags: ReaderFlags): Promise<LoadedMap> {
  if (path !== undefined) return readMapFile(path, flags);
  note('This is the built-in example. For your own map, name a file, or - for standard input.');
  return reshaped(await readMapLazily(EXAMPLE, { ...readerOptions(flags), name: 'the built-in example' }), flags);
}
