/** Runs the page's searches on the worker's own copy of the map, in slices, so that they can be cancelled. */
import { createFinder, type Grid, type Maze, type PathResult, type Point, type SearchRun, WayfastError } from 'wayfast';
import type { Links } from '../../../src/render/index.js';
import { type BoardData, mapOf, writeCell } from '../model/board.js';
import { type Refusal, refusalOf } from '../model/refusals.js';
import type { Ends } from '../model/scene.js';
import type { SearchOptions } from '../model/settings.js';
import { Recorder, type Trace } from '../model/trace.js';
import { bestTimes, ROUND_MS } from './timing.js';

const SLICE = { milliseconds: 20 };
/** A search that is no longer wanted may still finish within this time, or a long drag would never show a path. */
const GRACE_MS = 200;
const LONGEST_REPEAT_MS = 250;
const TIMING_MS = 40;

export interface SearchRequest extends Ends {
  readonly searches: readonly SearchOptions[];
  readonly isTraced: boolean;
  /** The user is in the middle of a drag. */
  readonly isDragging: boolean;
}

export interface Answer {
  readonly result: PathResult;
  readonly milliseconds: number;
  /** A traced search keeps the textbook's order of ties, so its path and counts may differ from the plain one's. */
  readonly traced?: { readonly trace: Trace; readonly result: PathResult };
}

class Cancelled extends Error {}

export class MapSolver {
  private readonly map: Grid | Maze;
  private began = 0;
  private isWanted = true;

  constructor(data: BoardData, links?: Links) {
    this.map = mapOf(data, links);
  }

  edit(cells: readonly number[], values: readonly number[]): void {
    for (const [index, cell] of cells.entries()) writeCell(this.map, cell, values[index]);
  }

  supersede(): void {
    this.isWanted = false;
  }

  /** Undefined when a newer request cancelled it. */
  async solve(searchRequest: SearchRequest): Promise<(Answer | Refusal)[] | undefined> {
    this.began = performance.now();
    this.isWanted = true;
    const answers: (Answer | Refusal)[] = [];
    for (const options of searchRequest.searches) {
      try {
        answers.push(await this.answer(searchRequest, options));
      } catch (error) {
        if (error instanceof Cancelled) return undefined;
        if (!(error instanceof WayfastError)) throw error;
        answers.push(refusalOf(error));
      }
    }
    return this.retimed(answers, searchRequest);
  }

  /** A first run also pays for compiling, and for the tables that the library keeps with a map. */
  private retimed(answers: (Answer | Refusal)[], searchRequest: SearchRequest): (Answer | Refusal)[] {
    const { start, goals, searches, isDragging } = searchRequest;
    const longest = isDragging ? ROUND_MS : LONGEST_REPEAT_MS;
    const quick = answers.filter((answer) => 'result' in answer && answer.milliseconds < longest);
    const jobs = quick.map((answer) => {
      const options = searches[answers.indexOf(answer)];
      const finder = createFinder(this.map, options.finder);
      return () => finder.find(start, goals, options.query);
    });
    const times = bestTimes(jobs, isDragging ? 0 : TIMING_MS);
    return answers.map((answer) =>
      quick.includes(answer) ? { ...answer, milliseconds: times[quick.indexOf(answer)] } : answer,
    );
  }

  private async answer({ start, goals, isTraced }: SearchRequest, options: SearchOptions): Promise<Answer> {
    const { width, height } = this.map;
    const finder = createFinder(this.map, options.finder);
    const first = await this.finish(() => finder.start(start, goals, options.query));
    const result = first.result as PathResult;
    const { milliseconds } = first;
    if (!isTraced) return { result, milliseconds };

    const recorder = new Recorder<Point>(({ x, y }) => y * width + x);
    const watched = await this.finish(
      () => finder.start(start, goals, { ...options.query, trace: recorder.record }),
      () => recorder.isFull,
    );
    return {
      result,
      milliseconds,
      traced: { trace: recorder.finish(width * height), result: watched.result ?? result },
    };
  }

  private async finish(
    begin: () => SearchRun,
    isEnough?: () => boolean,
  ): Promise<{ result: PathResult | undefined; milliseconds: number }> {
    let run: SearchRun | undefined;
    let milliseconds = 0;
    for (;;) {
      const sliceBegan = performance.now();
      run ??= begin();
      const result = run.advance(SLICE);
      milliseconds += performance.now() - sliceBegan;
      if (result || isEnough?.()) return { result, milliseconds };
      await new Promise((resolve) => setTimeout(resolve));
      if (!this.isWanted && performance.now() - this.began > GRACE_MS) throw new Cancelled();
    }
  }
}
