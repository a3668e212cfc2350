/** What `solve` does with `--count`. */
import type { LoadedMap } from '../../formats/index.js';
import { findPath, findPaths } from '../../index.js';
import { toJson } from '../../render/index.js';
import { picture, sceneOf } from '../terminal/drawing.js';
import { timed } from '../terminal/figures.js';
import { note, print } from '../terminal/output.js';
import { ranking } from '../terminal/ranking.js';
import { summary } from '../terminal/summary.js';
import type { EndFlags, Problem } from './problem.js';
import { savePicture } from './save-picture.js';
import { finderOptions, queryOptions, type SearchFlags } from './search-flags.js';

interface Flags extends EndFlags, SearchFlags {
  readonly count: number;
  readonly out?: string;
  readonly json?: boolean;
}

export async function solveMany(problem: Problem, loaded: LoadedMap, title: string, flags: Flags): Promise<void> {
  const { searchable, from, to, avoid, shown } = problem;
  const { count, out, json } = flags;
  const options = { ...finderOptions(flags, loaded.diagonal), ...queryOptions(flags), avoid };
  const { value: results, milliseconds } = timed(() => findPaths(searchable, from, to, { ...options, count }));
  // An empty list does not say why there is no route.
  const best = results[0] ?? findPath(searchable, from, to, options);
  const scene = sceneOf(problem, best, flags);
  if (out !== undefined) {
    await savePicture(out, { problem, path: best.path, others: results.slice(1), scene, title, pixels: loaded.pixels });
    note(`Wrote ${out}.`);
  }
  if (json) await print(toJson(results.map((result) => ({ ...result, path: result.path.map(shown) }))));
  else if (best.path.length > 0) await print(ranking(problem, results, milliseconds, flags));
  else await print([...(scene ? picture(scene) : []), ...summary(problem, best, milliseconds, flags)]);
  if (best.status !== 'found') process.exitCode = 1;
}
