/** Keeps the worker's map in step with the board, and its answers in step with the scene. The latest request wins. */
import { computed, signal } from '@preact/signals';
import type { PathResult } from 'wayfast';
import type { Links } from '../../../src/render/index.js';
import type { Board } from '../model/board.js';
import { Playhead } from '../model/playhead.js';
import { type Refusal, wordSearchRefusal } from '../model/refusals.js';
import { isShaded, type ViewName } from '../model/scene.js';
import { optionsFor, quickestEqual } from '../model/settings.js';
import { searchWorker } from '../workers/clients.js';
import type { Answer, SearchRequest } from '../workers/map-solver.js';
import { report } from './notices.js';
import { view } from './playback.js';
import { pending, scene } from './store.js';

export interface Outcome {
  readonly result?: PathResult;
  readonly milliseconds?: number;
  readonly playhead?: Playhead | undefined;
  readonly refusal?: string;
}

interface Request {
  readonly board: Board;
  readonly links: Links;
  readonly view: ViewName;
  readonly searchRequest: SearchRequest;
  /** During a drag on a large map only the path is shown, and the search follows when the drag ends. */
  readonly isPreview: boolean;
  /** Equal for requests on one map that would get the same answer. */
  readonly key: string;
}

type SceneMap = Pick<Request, 'board' | 'links'>;

/** Its cells may have been edited in between. */
function isSameMap(one: SceneMap, other: SceneMap): boolean {
  return one.board === other.board && one.links === other.links;
}

const request = computed((): Request | undefined => {
  const { board, links, start, goals, method, rival, movement } = scene.value;
  const methods = { map: [method], steps: [method], compare: [method, rival] }[view.value as string];
  if (!methods) return undefined;
  const isDragging = pending.value !== undefined;
  const isWatched = view.value !== 'map' || isShaded(scene.value);
  const isPreview = isDragging && board.isLarge;
  const options = methods.map((each) => optionsFor(board, each, movement));
  const searches = isPreview ? options.map(quickestEqual) : options;
  const searchRequest = { start, goals, searches, isTraced: isWatched && !isPreview, isDragging };
  return {
    board,
    links,
    view: view.value,
    searchRequest,
    isPreview,
    key: JSON.stringify([view.value, board.edits.length, searchRequest]),
  };
});

const solution = signal<{ readonly request: Request; readonly outcomes: readonly Outcome[] } | undefined>();

/** One for each search of the view: the latest known for this map, which may trail a drag. */
export const outcomes = computed((): readonly Outcome[] => {
  const { request: asked, outcomes: known = [] } = solution.value ?? {};
  return asked && isSameMap(asked, scene.value) && asked.view === view.value ? known : [];
});

export const isSolving = computed(() => {
  const asked = solution.value?.request;
  return request.value !== undefined && !(asked && isSameMap(asked, request.value) && asked.key === request.value.key);
});

let isAsking = false;
let sent: (SceneMap & { readonly edits: number }) | undefined;

export function startSolving(): void {
  request.subscribe(() => {
    if (isAsking) void searchWorker.supersede();
    else askUntilCurrent().catch(report);
  });
}

async function askUntilCurrent(): Promise<void> {
  isAsking = true;
  try {
    while (isSolving.value) {
      const asked = request.value as Request;
      const [, answers] = await Promise.all([send(asked), searchWorker.solve(asked.searchRequest)]);
      if (answers)
        solution.value = {
          request: asked,
          outcomes: answers.map((answer, search) => outcomeOf(answer, asked, search)),
        };
    }
  } finally {
    isAsking = false;
  }
}

function send({ board, links }: SceneMap): Promise<void> {
  const cells = sent && isSameMap(sent, { board, links }) ? board.edits.slice(sent.edits) : undefined;
  sent = { board, links, edits: board.edits.length };
  if (!cells) return searchWorker.load(board.data, links);
  return searchWorker.edit(
    cells,
    cells.map((cell) => board.cells[cell]),
  );
}

function outcomeOf(answer: Answer | Refusal, asked: Request, search: number): Outcome {
  if ('code' in answer)
    return { refusal: wordSearchRefusal(answer, asked.searchRequest.searches[search].finder.algorithm) };
  const { result, milliseconds, traced } = answer;
  if (asked.isPreview) return { result };
  if (!traced) return { result, milliseconds };
  return { result: traced.result, milliseconds, playhead: new Playhead(traced.trace) };
}
