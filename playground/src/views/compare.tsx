/** Two searches side by side on one map, played in step. */
import type { VNode } from 'preact';
import { BoardStage } from '../canvas/board-stage.js';
import { searchCode } from '../model/code.js';
import { isSolving, outcomes } from '../state/solving.js';
import { scene } from '../state/store.js';
import { Comparison, LETTERS, SIDES } from '../ui/comparison.js';
import { Section } from '../ui/controls.js';
import { describeOutcome, SearchKey } from '../ui/readout.js';
import { MethodControls, MovementControls } from '../ui/search-controls.js';
import { type ShareItems, searchShareItems } from '../ui/share-items.js';

export function CompareView(): VNode {
  return (
    <>
      <div class="workspace" aria-busy={isSolving}>
        <Comparison
          rankings={SIDES.map((side) => scene.value[side])}
          outcomes={outcomes.value}
          colourKey={<SearchKey also={[['Current', 'path', 'ring']]} />}
          findingsOf={(search) => describeOutcome(outcomes.value[search])}
          stageOf={(search) => <BoardStage search={search} label={`Map of search ${LETTERS[search]}`} />}
        />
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
