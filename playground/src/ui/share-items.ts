/** What each view offers in the Share dialog: code, and files by kind. */

import { IN_CLOSED, IN_OPEN, type PictureFormat, type TraceFormat } from '../../../src/render/index.js';
import { unitSize } from '../canvas/board-handlers.js';
import type { BoardData } from '../model/board.js';
import type { Code } from '../model/code.js';
import { isLinked } from '../model/links.js';
import { mapFilesCaveat, mapFilesFor } from '../model/map-files.js';
import type { Ends } from '../model/scene.js';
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

export function traceDownloads(trace: Trace | undefined, nodes: Nodes): Download[] {
  if (!trace) return [];
  return TRACE_FORMATS.map(([format, label, ending]) => ({
    label,
    ending,
    make: () => filesWorker().writeTraceFile(trace, format, nodes),
  }));
}

/** The whole map, with the search as far as it has been played. */
export function pictureDownloads({ playhead, result }: Outcome): Download[] {
  function draw(format: PictureFormat): Promise<Blob> {
    const { board, links, start, goals, name } = scene.value;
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
      { start, goals, ...way, marks, size: unitSize(), title: name },
      format,
    );
  }
  return (['png', 'svg'] as const).map((format) => ({
    label: format.toUpperCase(),
    ending: `.${format}`,
    make: () => draw(format),
  }));
}

export function searchShareItems(code: Code, outcomes: readonly Outcome[]): ShareItems {
  const { name, board, links, start, goals, cartesian } = scene.value;
  const nodes = { board: { width: board.width, height: board.height, layout: board.layout }, links, cartesian };
  const forEach = (kind: string, downloads: (outcome: Outcome) => Download[]): [string, Download[]][] =>
    outcomes.map((outcome, index) => [outcomes.length > 1 ? `${kind} ${'AB'[index]}` : kind, downloads(outcome)]);
  const downloads = Object.fromEntries([
    ['Map', isLinked(links) ? [] : mapDownloads(board.data, { start, goals })],
    ...forEach('Picture', pictureDownloads),
    ...forEach('Trace', ({ playhead }) => traceDownloads(playhead?.trace, nodes)),
  ]);
  return { name, code, downloads, caveats: { Map: mapFilesCaveat(scene.value) } };
}

/** The canvas as it stands, on the page's background. */
export const SCREENSHOT: Download = {
  label: 'PNG',
  ending: '.png',
  make(): Promise<Blob> {
    const canvas = document.querySelector('.stage canvas') as HTMLCanvasElement;
    const copy = new OffscreenCanvas(canvas.width, canvas.height);
    const context = copy.getContext('2d') as OffscreenCanvasRenderingContext2D;
    context.fillStyle = getComputedStyle(document.body).backgroundColor;
    context.fillRect(0, 0, copy.width, copy.height);
    context.drawImage(canvas, 0, 0);
    return copy.convertToBlob();
  },
};
