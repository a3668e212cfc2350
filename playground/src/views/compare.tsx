/** Two searches side by side on one map, played in step. */
import type { VNode } from 'preact';
import { BoardStage } from '../canvas/board-stage.js';
import { searchCode } from '../model/code.js';
import { isSolving, outcomes } from '../state/solving.js';
import { scene } from '../state/store.js';
import { LETTERS, PaneReadout, SIDES, verdict } from '../ui/comparison.js';
import { Section } from '../ui/controls.js';
import { PlaybackControls } from '../ui/playback-controls.js';
import { describeOutcome, SearchKey } from '../ui/readout.js';
import { MethodControls, MovementControls } from '../ui/search-controls.js';
import { type ShareItems, searchShareItems } from '../ui/share-items.js';

export function CompareView(): VNode {
  const length = Math.max(0, ...outcomes.value.map(({ playhead }) => playhead?.length ?? 0));
  return (
    <>
      <div class="workspace" aria-busy={isSolving}>
        <div class="panes">
          {SIDES.map((side, search) => (
            <section key={side} class="pane" aria-label={`Side ${LETTERS[search]}`}>
              <PaneReadout
                search={search}
                ranking={scene.value[side]}
                playhead={outcomes.value[search]?.playhead}
                {...describeOutcome(outcomes.value[search])}
              />
              <BoardStage search={search} label={`Map of search ${LETTERS[search]}`} />
            </section>
          ))}
        </div>
        <SearchKey also={[['Current', 'path', 'ring']]} />
        <p class="sentence">
          <span>
            {verdict(
              SIDES.map((side) => scene.value[side]),
              outcomes.value,
            )}
          </span>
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

export function compareShareItems(): ShareItems {
  return searchShareItems(searchCode(scene.value, [scene.value.method, scene.value.rival]), outcomes.value);
}
