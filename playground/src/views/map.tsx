/** Edit a map and see the path follow. */
import type { VNode } from 'preact';
import { BoardStage } from '../canvas/board-stage.js';
import { searchCode } from '../model/code.js';
import { isShaded } from '../model/scene.js';
import { ALGORITHMS, optionsFor } from '../model/settings.js';
import { isSolving, outcomes } from '../state/solving.js';
import { change, scene } from '../state/store.js';
import { Section, Switch } from '../ui/controls.js';
import { EarlierScenes, Examples, Generator, Places } from '../ui/map-sources.js';
import { ReadAgain } from '../ui/read-again.js';
import { describeOutcome, Key, type KeyEntry, linkEntries, PATH_ENTRY, Readout, SearchKey } from '../ui/readout.js';
import { MethodControls, MovementControls } from '../ui/search-controls.js';
import { type ShareItems, searchShareItems } from '../ui/share-items.js';
import { Toolbar } from '../ui/toolbar.js';
import { WrapControls } from '../ui/wrap-controls.js';

export function MapView(): VNode {
  return (
    <>
      <div class="workspace" aria-busy={isSolving}>
        <MapReadout />
        <BoardStage label="Map" />
        <MapKey />
        <Toolbar />
      </div>
      <aside>
        <Section title="Search">
          <MethodControls />
          <ShowSearch />
        </Section>
        <MovementControls />
        <WrapControls />
        <Places />
        <ReadAgain of={scene.value.board.data} />
        <Generator />
        <Examples />
        <EarlierScenes />
      </aside>
    </>
  );
}

export function MapReadout(): VNode {
  const { name, board, method } = scene.value;
  const cells = board.kind === 'maze' ? 'maze' : board.isHex ? 'hexagons' : 'grid';
  const subtitle = `${board.width} × ${board.height} ${cells} · ${ALGORITHMS[method.algorithm].name}`;
  const caveat = outcomes.value[0]?.playhead?.trace.isCut ? ' · too long to record in full' : '';
  return <Readout title={name} subtitle={subtitle + caveat} {...describeOutcome(outcomes.value[0])} />;
}

function MapKey(): VNode {
  const ground: KeyEntry[] = [['Wall', 'wall']];
  if (scene.value.board.kind === 'grid') ground.push(['Terrain', 'expensiveGround']);
  return isShaded(scene.value) ? (
    <SearchKey also={ground} />
  ) : (
    <Key entries={[PATH_ENTRY, ...ground, ...linkEntries()]} />
  );
}

function ShowSearch(): VNode {
  const hint = isShaded(scene.value) && whyPathLeavesShading();
  return (
    <>
      <Switch
        label="Shade what it explored"
        value={isShaded(scene.value)}
        disabled={scene.value.method.algorithm === 'auto'}
        onChange={(next) => change({ shade: next })}
      />
      {hint && <p class="hint">{hint}</p>}
    </>
  );
}

function whyPathLeavesShading(): string | undefined {
  const { board, method, movement } = scene.value;
  const { finder, query } = optionsFor(board, method, movement);
  if (finder.algorithm === 'jps') return 'Only jump points are shaded, not the cells between them.';
  if (finder.algorithm === 'any-angle' || query.output) return 'A straight line may cross cells that are not shaded.';
  return finder.size ? 'The shading follows the unit’s top left cell, and the path its middle.' : undefined;
}

export function mapShareItems(): ShareItems {
  return searchShareItems(searchCode(scene.value, [scene.value.method]), outcomes.value);
}
