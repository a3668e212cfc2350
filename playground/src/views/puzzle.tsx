/** The same search on something that is not a map: the 8-puzzle. */
import { batch, computed, signal, useSignalEffect } from '@preact/signals';
import { Shuffle, Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { hasTrait } from '../../../src/core/names.js';
import { explainParity } from '../../../src/render/index.js';
import { puzzleCode } from '../model/code.js';
import { searchTitle } from '../model/explain.js';
import { Playhead } from '../model/playhead.js';
import { boardAt, boardName, IN_ORDER, shuffled, slide, TEXTBOOK_PUZZLE } from '../model/puzzle.js';
import type { PuzzleSettings } from '../model/scene.js';
import { ALGORITHMS, keysOf, PUZZLE_ALGORITHMS, PUZZLE_HEURISTICS } from '../model/settings.js';
import { formatCount, REASONS } from '../model/words.js';
import { report } from '../state/notices.js';
import { seek, step, stepWithin } from '../state/playback.js';
import { change, scene } from '../state/store.js';
import { Button, Section, Select } from '../ui/controls.js';
import { PlaybackControls } from '../ui/playback-controls.js';
import { BoardField, PuzzleBoard, SmallBoard } from '../ui/puzzle-board.js';
import { NO_FIGURE, Readout } from '../ui/readout.js';
import { Sentence } from '../ui/sentence.js';
import { forEachSearch, type ShareItems, traceDownloads } from '../ui/share-items.js';
import { StepLists, StepSentence } from '../ui/step-lists.js';
import { searchWorker } from '../workers/clients.js';
import type { PuzzleAnswer } from '../workers/puzzle-solver.js';

const MOST_BOARDS_SHOWN = 32;

const settings = computed(() => scene.value.puzzle);
const solved = signal<(PuzzleAnswer & { readonly of: PuzzleSettings; readonly playhead: Playhead }) | undefined>();
const answer = computed(() => (solved.value?.of === settings.value ? solved.value : undefined));
const watching = computed(() => scene.value.watch ?? 'solution');
const goal = computed(() => settings.value.goal ?? IN_ORDER);
/** Tiles slid by hand. They change nothing until the user starts from them, so a stray click loses nothing. */
const slid = signal<readonly number[] | undefined>();
/** The boards that Shuffle or the example last replaced. */
const replaced = signal<Ends | undefined>();

type Ends = Pick<PuzzleSettings, 'tiles' | 'goal'>;

function setPuzzle(patch: Partial<PuzzleSettings>): void {
  const puzzle = { ...settings.value, ...patch };
  const isUsualGoal = puzzle.goal?.every((tile, place) => tile === IN_ORDER[place]);
  batch(() => {
    change({ puzzle: isUsualGoal ? { ...puzzle, goal: undefined } : puzzle });
    seek(0);
  });
}

function enter(ends: Partial<Ends>): void {
  replaced.value = undefined;
  setPuzzle(ends);
}

function replace(ends: Ends): void {
  replaced.value ??= { tiles: settings.value.tiles, goal: goal.value };
  setPuzzle(ends);
}

export function PuzzleView(): VNode {
  useSignalEffect(() => {
    const of = settings.value;
    searchWorker.tracePuzzle(of).then((found) => {
      solved.value = { ...found, of, playhead: new Playhead(found.trace) };
    }, report);
  });
  useSignalEffect(() => {
    void [settings.value, watching.value, step.value];
    slid.value = undefined;
  });
  const { algorithm } = settings.value;
  const ranking = { algorithm };
  const { result, playhead, boards = new Uint8Array() } = answer.value ?? {};
  const nameOf = (node: number): string => boardName(boardAt(boards, node));
  const isSearch = watching.value === 'search';
  const length = (isSearch ? playhead?.length : result?.moves.length) ?? 0;
  const figures = {
    Moves: result?.status === 'found' ? formatCount(result.cost) : NO_FIGURE,
    Expanded: result ? formatCount(result.stats.expanded) : NO_FIGURE,
  };
  const isUnsolvable = result?.reason === 'no-route';
  const problem = result?.reason && !isUnsolvable ? REASONS[result.reason] : undefined;
  function words(): VNode {
    if (slid.value) return <Slid tiles={slid.value} />;
    if (isUnsolvable) return <Unsolvable />;
    return isSearch ? <StepSentence {...{ playhead, ranking, nameOf }} /> : <Move length={length} />;
  }
  return (
    <>
      <div class="workspace" aria-busy={!result}>
        <Readout
          title="8-puzzle"
          subtitle={`181,440 boards · ${ALGORITHMS[algorithm].name}`}
          {...{ figures, problem }}
        />
        <Boards length={length} />
        <PlaybackControls length={length}>{words()}</PlaybackControls>
      </div>
      <aside>
        <Problem />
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
            value={settings.value.heuristic}
            options={keysOf(PUZZLE_HEURISTICS).map((each) => [each, PUZZLE_HEURISTICS[each]])}
            disabled={!hasTrait(algorithm, 'heuristic')}
            onChange={(next) => setPuzzle({ heuristic: next })}
          />
        </Section>
        {isSearch && <StepLists {...{ playhead, ranking, nameOf }} />}
      </aside>
    </>
  );
}

function Problem(): VNode {
  const earlier = replaced.value;
  return (
    <Section title="Puzzle">
      <BoardField label="Board" tiles={settings.value.tiles} onChange={(tiles) => enter({ tiles })} />
      <BoardField label="Goal" tiles={goal.value} onChange={(tiles) => enter({ goal: tiles })} />
      <div class="chips">
        <Button icon={Shuffle} label="Shuffle" onClick={() => replace({ tiles: shuffled(goal.value) })} />
        <Button label="Textbook example" onClick={() => replace(TEXTBOOK_PUZZLE)} />
        {earlier && (
          <Button icon={Undo2} label={`Back to ${boardName(earlier.tiles)}`} onClick={() => enter(earlier)} />
        )}
      </div>
      <p class="hint">
        Each board is a node, and each slide a step that costs 1. A tile is blue once it is where the goal has it. Click
        one beside the gap to try a move.
      </p>
    </Section>
  );
}

function Slid({ tiles }: { readonly tiles: readonly number[] }): VNode {
  const isSolved = boardName(tiles) === boardName(goal.value);
  const buttons = (
    <>
      <Button label="Start from here" onClick={() => replace({ tiles })} />
      <Button label="Put them back" onClick={() => (slid.value = undefined)} />
    </>
  );
  return (
    <Sentence buttons={buttons}>
      {isSolved ? 'You have reached the goal.' : `You have slid the tiles to ${boardName(tiles)}.`}
    </Sentence>
  );
}

function Unsolvable(): VNode {
  return (
    <Sentence>
      <b>No moves turn this board into the goal.</b> {explainParity(settings.value.tiles, goal.value)} Swap two tiles,
      or change the goal.
    </Sentence>
  );
}

/** The board at this step, and the path to it from the first. */
function Boards({ length }: { readonly length: number }): VNode {
  const played = stepWithin(length);
  let way: readonly (readonly number[])[] = [];
  let at = 0;
  if (answer.value) {
    const { result, playhead, boards } = answer.value;
    const isSearch = watching.value === 'search';
    way = isSearch
      ? playhead
          .seek(played)
          .pathToTaken()
          .map((node) => boardAt(boards, node))
      : result.path;
    at = isSearch ? way.length - 1 : played;
  }
  const tiles = slid.value ?? way[at] ?? settings.value.tiles;
  const first = Math.max(0, at + 1 - MOST_BOARDS_SHOWN);
  return (
    <div class="puzzle">
      <div class="boards">
        <PuzzleBoard
          tiles={tiles}
          goal={goal.value}
          onSlide={(tile) => {
            seek(step.value);
            slid.value = slide(tiles, tile);
          }}
        />
        <figure>
          <figcaption>Goal</figcaption>
          <SmallBoard tiles={goal.value} />
        </figure>
      </div>
      <ol aria-label="Boards on the way">
        {way.slice(first, first + MOST_BOARDS_SHOWN).map((board, index) => (
          <li key={first + index} aria-current={first + index === at}>
            <SmallBoard tiles={board} />
          </li>
        ))}
      </ol>
    </div>
  );
}

function Move({ length }: { readonly length: number }): VNode {
  const played = stepWithin(length);
  const result = answer.value?.result;
  const move = result?.moves[played - 1];
  const first = length === 0 ? 'The puzzle is solved already.' : 'Press play to watch the tiles slide to the goal.';
  const text = move
    ? `Move ${played}: slide ${move.tile} ${move.direction}${played === length ? ', and it is solved' : ''}.`
    : first;
  return <Sentence>{result?.status === 'found' && text}</Sentence>;
}

export function puzzleShareItems(): ShareItems {
  const { trace, boards = new Uint8Array() } = answer.value ?? {};
  const { tiles, algorithm, heuristic } = settings.value;
  const problem = `the 8-puzzle, from ${boardName(tiles)} to ${boardName(goal.value)}`;
  const title = searchTitle({ algorithm }, problem, hasTrait(algorithm, 'heuristic') ? [`heuristic ${heuristic}`] : []);
  return {
    name: '8-puzzle',
    code: puzzleCode(settings.value),
    downloads: Object.fromEntries(
      forEachSearch('Trace', [{ algorithm }], () => traceDownloads(trace, { boards }, title, { algorithm })),
    ),
  };
}
