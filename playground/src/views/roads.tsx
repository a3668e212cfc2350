/** Dijkstra, A* and the prepared search on a road network or a graph. */
import { FolderOpen, House } from 'lucide-preact';
import type { VNode } from 'preact';
import { cssColour } from '../../../src/render/index.js';
import { hiddenSearches, NetworkStage } from '../canvas/network-stage.js';
import { routeCode } from '../model/code.js';
import { SEARCH_KINDS, type SearchKind } from '../model/network.js';
import { describeSnaps, formatRouteCost, PROFILE_LABELS, TRAVELLERS, whyNoRoute } from '../model/road-words.js';
import { formatCost, formatCount, formatDistance, formatDuration, formatTime } from '../model/words.js';
import { openFiles } from '../state/opening.js';
import { stepWithin } from '../state/playback.js';
import {
  isAddingStop,
  isAnswered,
  isLoaded,
  missingFile,
  newStart,
  preparation,
  routeSearches,
  shown,
} from '../state/roads.js';
import { scrollToMap } from '../state/scrolling.js';
import { change, scene } from '../state/store.js';
import { palette } from '../state/theme.js';
import { Button, Section } from '../ui/controls.js';
import { pickFiles } from '../ui/file-picker.js';
import { PlaybackControls } from '../ui/playback-controls.js';
import { ReadAgain } from '../ui/read-again.js';
import { NO_FIGURE, Readout, Swatch } from '../ui/readout.js';
import { Sentence } from '../ui/sentence.js';
import { type Download, SCREENSHOT, type ShareItems } from '../ui/share-items.js';
import { UndoButtons } from '../ui/toolbar.js';
import { filesWorker } from '../workers/clients.js';
import { Directions, RouteControls } from './route-guide.js';

const ROUTE_KINDS = { fastest: 'fastest route', shortest: 'shortest route', custom: 'cheapest route' };
const ABOUT: Readonly<Record<SearchKind, readonly [name: string, about: string]>> = {
  dijkstra: ['Dijkstra', 'Spreads in every direction.'],
  astar: ['A*', 'Heads towards the goal.'],
  prepared: ['Prepared', 'Takes shortcuts from both ends.'],
};

export function RoadsView(): VNode {
  const { roads } = scene.value;
  const drawing = shown.value?.drawing;
  const steps = Object.values(routeSearches.value?.explorations ?? {}).map(({ drawnAfter }) => drawnAfter.length - 1);
  const isCurrent = !drawing || (steps.length === SEARCH_KINDS.length && isAnswered.value);
  return (
    <>
      <div class="workspace" aria-busy={!missingFile.value && !(isLoaded.value && isCurrent)}>
        <RouteReadout />
        {drawing ? <NetworkStage drawing={drawing} /> : <NoNetwork />}
        <Sentence>{drawing && prompt()}</Sentence>
        <PlaybackControls length={Math.max(0, ...steps)} />
      </div>
      <aside>
        {drawing?.kind === 'roads' && <RouteControls fixedProfile={drawing.fixedProfile} />}
        <Section title="Searches" actions={<UndoButtons />}>
          {SEARCH_KINDS.map((searchKind) => (
            <SearchCard key={searchKind} searchKind={searchKind} most={Math.max(1, ...steps)} />
          ))}
        </Section>
        <Directions />
        <Section title="Network">
          <div class="row">
            <Button icon={FolderOpen} label="Open a file" onClick={() => pickFiles(openFiles)} />
            <Button
              icon={House}
              label="The town"
              disabled={roads.file === undefined}
              onClick={() => {
                change({ roads: { profile: roads.profile } });
                scrollToMap();
              }}
            />
          </div>
          <p class="hint">
            Drop an OpenStreetMap extract (.pbf or .osm), GeoJSON lines, a DIMACS graph or an edge list anywhere on the
            page. It stays on your machine.
          </p>
        </Section>
        <ReadAgain of={roads.file} />
      </aside>
    </>
  );
}

function prompt(): string {
  if (isAddingStop.value) return 'Click where the route should stop.';
  if (newStart.value) return 'Now click the goal.';
  const gaps = routeSearches.value && describeSnaps(routeSearches.value);
  return gaps ?? 'Click a start and then a goal to watch the searches, or drag S and G.';
}

/** Says why there is nothing to draw, and offers the way on. */
function NoNetwork(): VNode {
  const { roads } = scene.value;
  const { source, profile, fitting } = shown.value ?? {};
  return (
    <div class="stage empty" role="status">
      {missingFile.value && (
        <>
          <p>This scene’s roads are in {missingFile.value}, which the browser does not have.</p>
          <Button class="primary" icon={FolderOpen} label="Open that file" onClick={() => pickFiles(openFiles)} />
        </>
      )}
      {profile && fitting && (
        <>
          <p>
            {source?.name} has no roads for {TRAVELLERS[profile]}. Travel another way:
          </p>
          <div class="chips">
            {fitting.toReversed().map((other) => (
              <Button
                key={other}
                class="primary"
                label={PROFILE_LABELS[other]}
                onClick={() => change({ roads: { ...roads, profile: other } })}
              />
            ))}
          </div>
        </>
      )}
    </div>
  );
}

function RouteReadout(): VNode {
  const { file, profile } = scene.value.roads;
  const drawing = shown.value?.drawing;
  const journey = routeSearches.value?.journey;
  const route = journey?.route?.properties;
  const isFound = journey !== undefined && journey.cost < Infinity;
  const figures: Record<string, string> =
    drawing && drawing.kind !== 'roads'
      ? { Cost: journey ? formatCost(journey.cost) : NO_FIGURE }
      : {
          Duration: route && isFound ? formatDuration(route.duration) : NO_FIGURE,
          Distance: route && isFound ? formatDistance(route.distance) : NO_FIGURE,
        };
  const travel = drawing?.fixedProfile ?? profile;
  const subtitle = journey?.nodes
    ? `${drawing?.kind === 'sketch' ? 'Graph with made-up positions' : 'Graph'} · from ${journey.nodes[0]} to ${journey.nodes[1]}`
    : `${PROFILE_LABELS[travel]} · ${ROUTE_KINDS[drawing?.prefer ?? 'fastest']}`;
  const problem = journey && !isFound ? whyNoRoute(journey, travel) : undefined;
  return <Readout title={file ?? 'Generated town'} {...{ subtitle, figures, problem }} />;
}

function SearchCard({ searchKind, most }: { readonly searchKind: SearchKind; readonly most: number }): VNode {
  const [name, about] = ABOUT[searchKind];
  const exploration = routeSearches.value?.explorations[searchKind];
  const step = stepWithin((exploration?.drawnAfter.length ?? 1) - 1);
  const hidden = hiddenSearches.value;
  const isHidden = hidden.includes(searchKind);
  const drawing = shown.value?.drawing;
  const isUnguided = searchKind === 'astar' && drawing?.kind === 'sketch';
  const waiting =
    searchKind === 'prepared' && drawing ? `Preparing, ${Math.floor(preparation.value * 100)}%` : NO_FIGURE;
  return (
    <fieldset class="search-card" aria-label={name}>
      <label class="switch">
        <Swatch colour={searchKind} shape={searchKind === 'prepared' ? 'dot' : 'line'} />
        <b>{name}</b>
        <input
          type="checkbox"
          checked={!isHidden}
          onChange={() => {
            hiddenSearches.value = isHidden ? hidden.filter((other) => other !== searchKind) : [...hidden, searchKind];
          }}
        />
      </label>
      <p class="hint">{isUnguided ? 'Has no positions to guide it.' : about}</p>
      <div class="bar" style={{ '--share': step / most, color: cssColour(palette.value[searchKind]) }} />
      <p class="score">
        {exploration ? (
          <>
            <span>
              <b data-figure="Expanded">{formatCount(Math.min(step, exploration.expanded))}</b> expanded
            </span>
            <b data-figure="Time">{formatTime(exploration.milliseconds)}</b>
          </>
        ) : (
          waiting
        )}
      </p>
      <p class="score">
        Cost of its route
        <b data-figure="Route cost">
          {exploration && drawing ? formatRouteCost(exploration.cost, drawing.prefer) : NO_FIGURE}
        </b>
      </p>
    </fieldset>
  );
}

export function roadsShareItems(): ShareItems {
  const { roads } = scene.value;
  const drawing = shown.value?.drawing;
  const route = routeSearches.value?.journey.route;
  const geoJson = (ending: string, make: Download['make']): Download[] => [{ label: 'GeoJSON', ending, make }];
  return {
    name: roads.file ?? 'town',
    code:
      drawing && routeSearches.value && routeCode(roads, drawing, routeSearches.value, shown.value?.source?.options),
    downloads: {
      Town: roads.file === undefined ? geoJson('.geojson', () => filesWorker().writeTownFile()) : [],
      Route: route?.geometry ? geoJson('.route.geojson', async () => new Blob([JSON.stringify(route)])) : [],
      Picture: drawing ? [SCREENSHOT] : [],
    },
  };
}
