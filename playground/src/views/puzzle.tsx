/** The same search on something that is not a map: the 8-puzzle. */
import { computed, signal, useSignalEffect } from '@preact/signals';
import { Shuffle } from 'lucide-preact';
import type { VNode } from 'preact';
import { hasTrait } from '../../../src/core/names.js';
import { puzzleCode } from '../model/code.js';
import { Playhead } from '../model/playhead.js';
import { boardAt, boardName, shuffled, slide } from '../model/puzzle.js';
import type { PuzzleSettings } from '../model/scene.js';
import { ALGORITHMS, keysOf, PUZZLE_ALGORITHMS, PUZZLE_HEURISTICS } from '../model/settings.js';
import { formatCount, REASONS } from '../model/words.js';
import { report } from '../state/notices.js';
import { seek, stepWithin } from '../state/playback.js';
import { change, scene } from '../state/store.js';
import { Button, Section, Select } from '../ui/controls.js';
import { PlaybackControls } from '../ui/playback-controls.js';
import { BoardField, PuzzleBoard } from '../ui/puzzle-board.js';
import { NO_FIGURE, Readout } from '../ui/readout.js';
import { type ShareItems, traceDownloads } from '../ui/share-items.js';
import { Sentence, StepLists } from '../ui/step-lists.js';
import { searchWorker } from '../workers/clients.js';
import type { PuzzleAnswer } from '../workers/puzzle-solver.js';

const MOST_BOARDS_SHOWN = 32;

const settings = computed(() => scene.value.puzzle);
const solved = signal<(PuzzleAnswer & { readonly of: PuzzleSettings; readonly playhead: Playhead }) | undefined>();
const answer = computed(() => (solved.value?.of === settings.value ? solved.value : undefined));
const watching = computed(() => scene.value.watch ?? 'solution');

function setPuzzle(patch: Partial<PuzzleSettings>): void {
  change({ puzzle: { ...settings.value, ...patch } });
  seek(0);
}

export function PuzzleView(): VNode {
  useSignalEffect(() => {
    const of = settings.value;
    searchWorker.tracePuzzle(of).then((found) => {
      solved.value = { ...found, of, playhead: new Playhead(found.trace) };
    }, report);
  });
  const { algorithm, heuristic } = settings.value;
  const { result, playhead, boards = new Uint8Array() } = answer.value ?? {};
  const nameOf = (node: number): string => boardName(boardAt(boards, node));
  const isSearch = watching.value === 'search';
  const length = (isSearch ? playhead?.length : result?.moves.length) ?? 0;
  const figures = {
    Moves: result?.status === 'found' ? formatCount(result.cost) : NO_FIGURE,
    Expanded: result ? formatCount(result.stats.expanded) : NO_FIGURE,
  };
  const problem =
    result?.reason === 'no-route' ? 'No moves can solve this board.' : result?.reason && REASONS[result.reason];
  return (
    <>
      <div class="workspace" aria-busy={!result}>
        <Readout
          title="8-puzzle"
          subtitle={`181,440 boards · ${ALGORITHMS[algorithm].name}`}
          {...{ figures, problem }}
        />
        <Boards length={length} />
        {isSearch ? <Sentence {...{ playhead, algorithm, nameOf }} /> : <Move length={length} />}
        <PlaybackControls length={length} />
      </div>
      <aside>
        <Section title="Watch">
          <fieldset class="segments" aria-label="What to watch">
            {(['solution', 'search'] as const).map((what) => (
              <Button
                key={what}
                label={`The ${what}`}
                aria-pressed={watching.value === what}
                onClick={() => {
                  if (watching.value !== what) change({ watch: what });
                  seek(0);
                }}
              />
            ))}
          </fieldset>
        </Section>
        <Section title="Search">
          <Select
            label="Algorithm"
            value={algorithm}
            options={PUZZLE_ALGORITHMS.map((each) => [each, ALGORITHMS[each].name])}
            onChange={(next) => setPuzzle({ algorithm: next })}
          />
          <Select
            label="Heuristic"
            value={heuristic}
            options={keysOf(PUZZLE_HEURISTICS).map((each) => [each, PUZZLE_HEURISTICS[each]])}
            disabled={!hasTrait(algorithm, 'heuristic')}
            onChange={(next) => setPuzzle({ heuristic: next })}
          />
          <BoardField tiles={settings.value.tiles} onChange={(tiles) => setPuzzle({ tiles })} />
          <div class="row">
            <Button icon={Shuffle} label="Shuffle" onClick={() => setPuzzle({ tiles: shuffled() })} />
          </div>
          <p class="hint">
            Each board is a node, and each slide a step that costs 1. A tile is blue once it is in its place. Click one
            beside the gap to slide it yourself.
          </p>
        </Section>
        {isSearch && <StepLists playhead={playhead} nameOf={nameOf} />}
      </aside>
    </>
  );
}

/** The board at this step, and the path to it from the first. */
function Boards({ length }: { readonly length: number }): VNode {
  const step = stepWithin(length);
  let way: readonly (readonly number[])[] = [];
  let at = 0;
  if (answer.value) {
    const { result, playhead, boards } = answer.value;
    const isSearch = watching.value === 'search';
    way = isSearch
      ? playhead
          .seek(step)
          .pathToTaken()
          .map((node) => boardAt(boards, node))
      : result.path;
    at = isSearch ? way.length - 1 : step;
  }
  const tiles = way[at] ?? settings.value.tiles;
  const first = Math.max(0, at + 1 - MOST_BOARDS_SHOWN);
  return (
    <div class="puzzle">
      <PuzzleBoard tiles={tiles} onSlide={(tile) => setPuzzle({ tiles: slide(tiles, tile) })} />
      <ol aria-label="Boards on the way">
        {way.slice(first, first + MOST_BOARDS_SHOWN).map((board, index) => (
          <li key={first + index} aria-label={boardName(board)} aria-current={first + index === at}>
            {board.map((tile) => (
              <span key={tile} aria-hidden="true">
                {tile || ''}
              </span>
            ))}
          </li>
        ))}
      </ol>
    </div>
  );
}

function Move({ length }: { readonly length: number }): VNode {
  const step = stepWithin(length);
  const result = answer.value?.result;
  const move = result?.moves[step - 1];
  const first = length === 0 ? 'The puzzle is solved already.' : 'Press play to watch the tiles slide into order.';
  const text = move
    ? `Move ${step}: slide ${move.tile} ${move.direction}${step === length ? ', and it is solved' : ''}.`
    : first;
  return (
    <p class="sentence" aria-live="polite">
      <span>{result?.status === 'found' && text}</span>
    </p>
  );
}

export function puzzleShareItems(): ShareItems {
  const { trace, boards = new Uint8Array() } = answer.value ?? {};
  return {
    name: '8-puzzle',
    code: puzzleCode(settings.value),
    downloads: { Trace: traceDownloads(trace, { boards }) },
  };
}
