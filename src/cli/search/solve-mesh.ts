/** `solve` on a navigation mesh, where points are not cells and there is nothing to draw in a terminal. */
import { createFinder, type Point } from '../../index.js';
import type { NavMesh, Point3 } from '../../mesh/index.js';
import { drawMesh, formatNumber, fromAbove } from '../../render/index.js';
import { pictureFormat, writeWhole } from '../files/write.js';
import { FlagError, toNumber } from '../flags.js';
import { timed } from '../terminal/figures.js';
import { note } from '../terminal/output.js';
import { summary } from '../terminal/summary.js';
import { partsOfPoint } from './places.js';
import type { EndFlags, Node } from './problem.js';
import { finderOptions, queryOptions, type SearchFlags } from './search-flags.js';
import type { Recording } from './tracing.js';

type Flags = EndFlags & SearchFlags & { readonly out?: string };

export async function solveMesh(mesh: NavMesh, title: string, flags: Flags, recording: Recording<Node>): Promise<void> {
  const from = pointOn(mesh, flags.from, 'from');
  const to = (flags.to ?? [undefined]).map((text) => pointOn(mesh, text, 'to'));
  const finder = createFinder(mesh, finderOptions(flags));
  const trace = recording.isWanted ? recording.onEvent : undefined;
  const { value: result, milliseconds } = timed(() => finder.find(from, to, { ...queryOptions(flags), trace }));
  const { out } = flags;
  if (out !== undefined) {
    await writeWhole(out, drawMesh({ mesh, start: from, goals: to, path: result.path, title }, pictureFormat(out)));
    note(`Wrote ${out}.`);
  }
  const report = (): string[] => summary({ from, to, shown: name }, result, milliseconds, { output: 'waypoints' });
  await recording.print(result, report, { name, position: (node) => fromAbove(node as Point) });
  if (result.status !== 'found') process.exitCode = 1;
}

function name(node: Node): string {
  const { x, y, z } = node as Point3;
  return `(${(z === undefined ? [x, y] : [x, y, z]).map(formatNumber).join(',')})`;
}

function pointOn({ dimensions }: NavMesh, text: string | undefined, option: string): Point {
  const numbers = partsOfPoint(text ?? '').map(toNumber);
  const [x, y, z] = numbers;
  if (numbers.length === dimensions && numbers.every(Number.isFinite)) return { x, y, ...(dimensions === 3 && { z }) };
  const problem = text === undefined ? 'A mesh marks no ends.' : `--${option} ${text} is not a point of this mesh.`;
  throw new FlagError(option, `${problem} Give --${option} ${dimensions === 3 ? 'X,Y,Z, with Y up' : 'X,Y'}.`);
}
