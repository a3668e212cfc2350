/** What each view offers in the Share dialog: code, and files by kind. */

import { IN_CLOSED, IN_OPEN, type PictureFormat, type TraceFormat } from '../../../src/render/index.js';
import { unitSize } from '../canvas/board-handlers.js';
import type { BoardData } from '../model/board.js';
import type { Code } from '../model/code.js';
import { type Ranking, searchTitle, weightOf } from '../model/explain.js';
import { isLinked } from '../model/links.js';
import { mapFilesCaveat, mapFilesFor } from '../model/map-files.js';
import { cellName, type Ends } from '../model/scene.js';
import { type Method, optionsFor } from '../model/settings.js';
import { isExpansion, NO_EVENT, type Trace } from '../model/trace.js';
import { wayShown } from '../state/linking.js';
import { stepWithin } from '../state/playback.js';
import type { Outcome } from '../state/solving.js';
import { scene } from '../state/store.js';
import { filesWorker } from '../workers/clients.js';
import type { Nodes } from '../workers/exports.js';

export interface Download {
  readonly label: string;
  /** What follows the scene's name in the file's. */
  readonly ending: string;
  make(): Promise<Blob>;
}

export interface ShareItems {
  readonly name: string;
  readonly code: Code | undefined;
  readonly downloads: Readonly<Record<string, readonly Download[]>>;
  /** What the files of a kind leave out, or why there are none. */
  readonly caveats?: Readonly<Record<string, string | undefined>>;
}

const TRACE_FORMATS: readonly (readonly [TraceFormat, string, string])[] = [
  ['table', 'Table', '.trace.txt'],
  ['markdown', 'Markdown', '.trace.md'],
  ['json', 'JSON', '.trace.json'],
  ['dot', 'Graphviz', '.dot'],
  ['posthoc', 'Posthoc', '.trace.yaml'],
];

export function mapDownloads(data: BoardData, ends?: Ends): Download[] {
  return mapFilesFor(data).map(({ format, label, ending }) => ({
    label,
    ending,
    make: () => filesWorker().writeMapFile(data, format, ends),
  }));
}

export function traceDownloads(trace: Trace | undefined, nodes: Nodes, title: string, ranking: Ranking): Download[] {
  if (!trace) return [];
  return TRACE_FORMATS.map(([format, label, ending]) => ({
    label,
    ending,
    make: () => filesWorker().writeTraceFile(trace, format, nodes, title, weightOf(ranking)),
  }));
}

/** The whole map, with the search as far as it has been played. */
function pictureDownloads({ playhead, result }: Outcome, title: string): Download[] {
  function draw(format: PictureFormat): Promise<Blob> {
    const { board, links, start, goals } = scene.value;
    playhead?.seek(stepWithin(playhead.length));
    const marks =
      playhead &&
      new Uint8Array(board.cells.length).map((_, cell) => {
        const event = playhead.eventOf(cell);
        return event === NO_EVENT ? 0 : isExpansion(playhead.trace, event) ? IN_CLOSED : IN_OPEN;
      });
    const way = wayShown({ playhead, result });
    return filesWorker().drawPicture(
      board.data,
      links,
      { start, goals, ...way, marks, size: unitSize(), title },
      format,
    );
  }
  return (['png', 'svg'] as const).map((format) => ({
    label: format.toUpperCase(),
    ending: `.${format}`,
    make: () => draw(format),
  }));
}

/** One kind of file for each search, with the search in the file's name. A comparison's are lettered. */
export function forEachSearch(
  kind: string,
  methods: readonly Ranking[],
  downloadsOf: (search: number) => Download[],
): [kind: string, downloads: Download[]][] {
  return methods.map(({ algorithm }, search) => {
    const letter = methods.length > 1 ? 'AB'[search] : '';
    const suffix = `${letter && `-${letter.toLowerCase()}`}-${algorithm}`;
    return [`${kind} ${letter}`.trim(), downloadsOf(search).map((file) => ({ ...file, ending: suffix + file.ending }))];
  });
}

function titleOf(method: Method): string {
  const { name, board, start, goals, movement } = scene.value;
  const { heuristic, diagonal, size } = optionsFor(board, method, movement).finder;
  const goal = goals.length > 1 ? `any of ${goals.length} goals` : cellName(scene.value, goals[0]);
  const settings = Object.entries({ heuristic, diagonal, size }).filter(([, value]) => value !== undefined);
  const problem = `${name}, from ${cellName(scene.value, start)} to ${goal}`;
  return searchTitle(
    method,
    problem,
    settings.map(([option, value]) => `${option} ${value}`),
  );
}

export function searchShareItems(code: Code, outcomes: readonly Outcome[]): ShareItems {
  const { name, board, links, start, goals, cartesian } = scene.value;
  const nodes = { board: { width: board.width, height: board.height, layout: board.layout }, links, cartesian };
  const methods = [scene.value.method, scene.value.rival].slice(0, outcomes.length);
  const titles = methods.map(titleOf);
  const downloads = Object.fromEntries([
    ['Map', isLinked(links) ? [] : mapDownloads(board.data, { start, goals })],
    ...forEachSearch('Picture', methods, (search) => pictureDownloads(outcomes[search], titles[search])),
    ...forEachSearch('Trace', methods, (search) =>
      traceDownloads(outcomes[search].playhead?.trace, nodes, titles[search], methods[search]),
    ),
  ]);
  return { name, code, downloads, caveats: { Map: mapFilesCaveat(scene.value) } };
}

/** One of the page's canvases as it stands, on the page's background. */
export function screenshotOf(stage: number): Download {
  function make(): Promise<Blob> {
    const canvas = document.querySelectorAll<HTMLCanvasElement>('.stage canvas')[stage];
    const copy = new OffscreenCanvas(canvas.width, canvas.height);
    const context = copy.getContext('2d') as OffscreenCanvasRenderingContext2D;
    context.fillStyle = getComputedStyle(document.body).backgroundColor;
    context.fillRect(0, 0, copy.width, copy.height);
    context.drawImage(canvas, 0, 0);
    return copy.convertToBlob();
  }
  return { label: 'PNG', ending: '.png', make };
}

export const SCREENSHOT: Download = screenshotOf(0);
