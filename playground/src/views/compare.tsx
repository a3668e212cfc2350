/** Two searches side by side on one map, played in step. */
import type { VNode } from 'preact';
import { BoardStage } from '../canvas/board-stage.js';
import { searchCode } from '../model/code.js';
import { ALGORITHMS } from '../model/settings.js';
import { formatCost, formatCount } from '../model/words.js';
import { stepWithin } from '../state/playback.js';
import { isSolving, outcomes } from '../state/solving.js';
import { scene } from '../state/store.js';
import { Section } from '../ui/controls.js';
import { PlaybackControls } from '../ui/playback-controls.js';
import { describeOutcome, Readout, SearchKey } from '../ui/readout.js';
import { MethodControls, MovementControls } from '../ui/search-controls.js';
import { type ShareItems, searchShareItems } from '../ui/share-items.js';

const SIDES = ['method', 'rival'] as const;
const LETTERS = ['A', 'B'];

export function CompareView(): VNode {
  const length = Math.max(0, ...outcomes.value.map(({ playhead }) => playhead?.length ?? 0));
  return (
    <>
      <div class="workspace" aria-busy={isSolving}>
        <div class="panes">
          {SIDES.map((side, search) => (
            <section key={side} class="pane" aria-label={`Side ${LETTERS[search]}`}>
              <PaneReadout search={search} />
              <BoardStage search={search} label={`Map of search ${LETTERS[search]}`} />
            </section>
          ))}
        </div>
        <SearchKey also={[['Current', 'path', 'ring']]} />
        <p class="sentence">
          <span>{verdict()}</span>
        </p>
        <PlaybackControls length={length} />
      </div>
      <aside>
        {SIDES.map((side, search) => (
          <Section key={side} title={`Search ${LETTERS[search]}`}>
            <MethodControls of={side} />
          </Section>
        ))}
        <MovementControls />
      </aside>
    </>
  );
}

function nameOf(search: number): string {
  return ALGORITHMS[scene.value[SIDES[search]].algorithm].name;
}

function PaneReadout({ search }: { readonly search: number }): VNode {
  const outcome = outcomes.value[search];
  const length = outcome?.playhead?.length ?? 0;
  const step = stepWithin(length);
  const progress =
    step < length ? `at step ${formatCount(step)}` : outcome?.playhead?.trace.isCut ? 'recording full' : 'finished';
  const subtitle = `Search ${LETTERS[search]}${length > 0 ? ` · ${progress}` : ''}`;
  return <Readout title={nameOf(search)} subtitle={subtitle} {...describeOutcome(outcome)} />;
}

function verdict(): string {
  const results = outcomes.value.flatMap(({ result }) => (result?.status === 'found' ? [result] : []));
  if (results.length < 2) return '';
  const names = nameOf(0) === nameOf(1) ? LETTERS.map((letter) => `Search ${letter}`) : [nameOf(0), nameOf(1)];
  const better = results[0].stats.expanded <= results[1].stats.expanded ? 0 : 1;
  const [betterResult, other] = [results[better], results[1 - better]];
  const share = (100 * betterResult.stats.expanded) / other.stats.expanded;
  const work =
    betterResult.stats.expanded === other.stats.expanded
      ? `${names[better]} expands as many nodes as ${names[1 - better]}`
      : `${names[better]} expands ${formatCost(Number(share.toPrecision(2)))}% as many nodes as ${names[1 - better]}`;
  const excess = betterResult.cost - other.cost;
  if (Math.abs(excess) <= other.cost * 1e-9) return `${work}, and their paths cost the same.`;
  return `${work}, ${excess > 0 ? 'but' : 'and'} its path costs ${formatCost(Math.abs(excess))} ${excess > 0 ? 'more' : 'less'}.`;
}

export function compareShareItems(): ShareItems {
  return searchShareItems(searchCode(scene.value, [scene.value.method, scene.value.rival]), outcomes.value);
}
