/** Dijkstra, A* and the prepared search on a road network or a graph. */
import { FolderOpen, House } from 'lucide-preact';
import type { VNode } from 'preact';
import type { RoadProfile } from 'wayfast/roads';
import { cssColour } from '../../../src/render/index.js';
import { ROAD_PROFILES } from '../../../src/roads/names.js';
import { hiddenSearches, isAddingStop, NetworkStage, newStart } from '../canvas/network-stage.js';
import { routeCode } from '../model/code.js';
import { SEARCH_KINDS, type SearchKind } from '../model/network.js';
import { formatCost, formatCount, formatDistance, formatDuration, formatTime, REASONS } from '../model/words.js';
import { openFiles } from '../state/opening.js';
import { stepWithin } from '../state/playback.js';
import { isAnswered, missingFile, preparation, routeEnds, routeSearches, shown } from '../state/roads.js';
import { change, scene } from '../state/store.js';
import { palette } from '../state/theme.js';
import { Button, Section, Select } from '../ui/controls.js';
import { pickFiles } from '../ui/file-picker.js';
import { PlaybackControls } from '../ui/playback-controls.js';
import { ReadAgain } from '../ui/read-again.js';
import { NO_FIGURE, Readout, Swatch } from '../ui/readout.js';
import { type Download, SCREENSHOT, type ShareItems } from '../ui/share-items.js';
import { filesWorker } from '../workers/clients.js';
import { RouteGuide } from './route-guide.js';

const PROFILE_LABELS: Readonly<Record<RoadProfile, string>> = { car: 'By car', bike: 'By bike', foot: 'On foot' };
const ABOUT: Readonly<Record<SearchKind, readonly [name: string, about: string]>> = {
  dijkstra: ['Dijkstra', 'Spreads in every direction.'],
  astar: ['A*', 'Heads towards the goal.'],
  prepared: ['Prepared', 'Takes shortcuts from both ends.'],
};

export function RoadsView(): VNode {
  const { roads } = scene.value;
  const drawing = shown.value?.drawing;
  const steps = Object.values(routeSearches.value?.explorations ?? {}).map(({ drawnAfter }) => drawnAfter.length - 1);
  const isCurrent = steps.length === SEARCH_KINDS.length && isAnswered.value;
  const isLoaded = shown.value?.profile === roads.profile && shown.value.source?.name === roads.file;
  return (
    <>
      <div class="workspace" aria-busy={!missingFile.value && !(isLoaded && isCurrent)}>
        <RouteReadout />
        {drawing ? <NetworkStage drawing={drawing} /> : <div class="stage" />}
        <p class="sentence" aria-live="polite">
          <span>
            {drawing &&
              (isAddingStop.value
                ? 'Click where the route should stop.'
                : newStart.value
                  ? 'Now click the goal.'
                  : 'Click a start and then a goal to watch the searches, or drag S and G.')}
          </span>
        </p>
        <PlaybackControls length={Math.max(0, ...steps)} />
      </div>
      <aside>
        <Section title="Searches">
          {SEARCH_KINDS.map((searchKind) => (
            <SearchCard key={searchKind} searchKind={searchKind} most={Math.max(1, ...steps)} />
          ))}
        </Section>
        <Section title="Network">
          {drawing?.kind === 'roads' && (
            <Select
              label="Travel"
              value={drawing.fixedProfile ?? roads.profile}
              options={ROAD_PROFILES.map((profile) => [profile, PROFILE_LABELS[profile]])}
              disabled={drawing.fixedProfile !== undefined}
              onChange={(profile) => change({ roads: { ...roads, profile, ends: routeEnds.value } })}
            />
          )}
          <div class="row">
            <Button icon={FolderOpen} label="Open a file" onClick={() => pickFiles(openFiles)} />
            <Button
              icon={House}
              label="The town"
              disabled={roads.file === undefined}
              onClick={() => change({ roads: { profile: roads.profile } })}
            />
          </div>
          <p class="hint">
            Drop an OpenStreetMap extract (.pbf or .osm), GeoJSON lines, a DIMACS graph or an edge list anywhere on the
            page. It stays on your machine.
          </p>
        </Section>
        {drawing?.kind === 'roads' && <RouteGuide />}
        <ReadAgain of={roads.file} />
      </aside>
    </>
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
  const subtitle = journey?.nodes
    ? `${drawing?.kind === 'sketch' ? 'Graph with made-up positions' : 'Graph'} · from ${journey.nodes[0]} to ${journey.nodes[1]}`
    : `${PROFILE_LABELS[drawing?.fixedProfile ?? profile]} · fastest route`;
  const missing = missingFile.value && `This scene’s roads are in ${missingFile.value}. Open that file to see them.`;
  const problem = missing || (journey && !isFound ? (route?.message ?? REASONS['no-route']) : undefined);
  return <Readout title={file ?? 'Generated town'} {...{ subtitle, figures, problem }} />;
}

function SearchCard({ searchKind, most }: { readonly searchKind: SearchKind; readonly most: number }): VNode {
  const [name, about] = ABOUT[searchKind];
  const exploration = routeSearches.value?.explorations[searchKind];
  const step = stepWithin((exploration?.drawnAfter.length ?? 1) - 1);
  const hidden = hiddenSearches.value;
  const isHidden = hidden.includes(searchKind);
  const isUnguided = searchKind === 'astar' && shown.value?.drawing.kind === 'sketch';
  const waiting =
    searchKind === 'prepared' && shown.value ? `Preparing, ${Math.floor(preparation.value * 100)}%` : NO_FIGURE;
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
