/** The worker that searches grids, mazes and puzzles. It is kept small, as the first view waits for it. */
import { expose, transfer } from 'comlink';
import type { Links } from '../../../src/render/index.js';
import type { BoardData } from '../model/board.js';
import type { Refusal } from '../model/refusals.js';
import { buffersOf } from '../model/trace.js';
import { generate } from './generate.js';
import { type Answer, MapSolver, type SearchRequest } from './map-solver.js';
import { tracePuzzle } from './puzzle-solver.js';

let solver: MapSolver;

const api = {
  generate,
  tracePuzzle,
  load(data: BoardData, links: Links): void {
    solver = new MapSolver(data, links);
  },
  edit(cells: readonly number[], values: readonly number[]): void {
    solver.edit(cells, values);
  },
  supersede(): void {
    solver.supersede();
  },
  async solve(searchRequest: SearchRequest): Promise<(Answer | Refusal)[] | undefined> {
    const answers = await solver.solve(searchRequest);
    const traces = answers?.flatMap((answer) => ('traced' in answer && answer.traced ? [answer.traced.trace] : []));
    return answers && transfer(answers, traces?.flatMap(buffersOf) ?? []);
  },
};

export type SearchWorker = typeof api;

expose(api);
