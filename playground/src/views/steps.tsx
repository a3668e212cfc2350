/** Follow one search, a node at a time. */
import type { VNode } from 'preact';
import { BoardStage } from '../canvas/board-stage.js';
import { cellName } from '../model/scene.js';
import { isSolving, outcomes } from '../state/solving.js';
import { change, scene } from '../state/store.js';
import { Section, Switch } from '../ui/controls.js';
import { Examples } from '../ui/map-sources.js';
import { PlaybackControls } from '../ui/playback-controls.js';
import { SearchKey } from '../ui/readout.js';
import { MethodControls, MovementControls } from '../ui/search-controls.js';
import { StepLists, StepSentence } from '../ui/step-lists.js';
import { MapReadout } from './map.js';

export function StepsView(): VNode {
  const { board, method, cartesian } = scene.value;
  const playhead = outcomes.value[0]?.playhead;
  const nameOf = (cell: number): string => cellName({ board, cartesian }, board.pointOf(cell));
  return (
    <>
      <div class="workspace" aria-busy={isSolving}>
        <MapReadout />
        <BoardStage label="Map" />
        <SearchKey also={[['Current', 'path', 'ring']]} />
        <PlaybackControls length={playhead?.length ?? 0}>
          <StepSentence playhead={playhead} ranking={method} nameOf={nameOf} />
        </PlaybackControls>
      </div>
      <aside>
        <Examples />
        <StepLists playhead={playhead} ranking={method} nameOf={nameOf} />
        <Section title="Search">
          <MethodControls />
          <Switch
            label="Count from (1, 1) at bottom left"
            value={cartesian}
            onChange={(next) => change({ cartesian: next })}
          />
          <p class="hint">Arrows point to parents. Zoom in to see f at the top of each cell, with g and h below it.</p>
        </Section>
        <MovementControls />
      </aside>
    </>
  );
}
