/** The Roads view's travel, stops, isochrones and list of directions. */
import { MapPinPlus, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { ROAD_PROFILES } from '../../../src/roads/names.js';
import type { Drawing } from '../model/network.js';
import { PROFILE_LABELS } from '../model/road-words.js';
import { MAX_STOPS } from '../model/scene.js';
import { formatDistance, formatDuration, formatList } from '../model/words.js';
import { isAddingStop, newStart, routeEnds, routeSearches } from '../state/roads.js';
import { scrollToMap } from '../state/scrolling.js';
import { change, scene } from '../state/store.js';
import { Button, Section, Select, Switch } from '../ui/controls.js';

export function RouteControls({ fixedProfile }: Pick<Drawing, 'fixedProfile'>): VNode {
  const { roads } = scene.value;
  const stopCount = roads.stops?.length ?? 0;
  const times = routeSearches.value?.guide?.areas.map(({ properties }) => formatDuration(properties.duration)) ?? [];
  return (
    <Section title="Route">
      <Select
        label="Travel"
        value={fixedProfile ?? roads.profile}
        options={ROAD_PROFILES.map((profile) => [profile, PROFILE_LABELS[profile]])}
        disabled={fixedProfile !== undefined}
        onChange={(profile) => change({ roads: { ...roads, profile, ends: routeEnds.value } })}
      />
      <div class="row">
        <Button
          icon={MapPinPlus}
          label="Add a stop"
          aria-pressed={isAddingStop.value}
          disabled={stopCount === MAX_STOPS}
          onClick={() => {
            newStart.value = undefined;
            isAddingStop.value = !isAddingStop.value;
            if (isAddingStop.value) scrollToMap();
          }}
        />
        <Button
          icon={X}
          label="Clear stops"
          disabled={stopCount === 0}
          onClick={() => change({ roads: { ...roads, stops: undefined } })}
        />
      </div>
      {stopCount > 0 && <p class="hint">Drag a stop to move it, or click it to remove it.</p>}
      <Switch
        label="Isochrones"
        value={roads.isochrones ?? false}
        onChange={(isochrones) => change({ roads: { ...roads, isochrones } })}
      />
      {times.length > 0 && <p class="hint">The areas are within {formatList(times)} of the start.</p>}
    </Section>
  );
}

export function Directions(): VNode | null {
  const guide = routeSearches.value?.guide;
  if (!guide || guide.steps?.length === 0) return null;
  return (
    <Section title="Directions">
      {!guide.steps && (
        <p class="hint">This file has no street names. Prepare the original file again for directions.</p>
      )}
      <ol class="directions">
        {guide.steps?.map(({ type, instruction, distance }, index) => (
          <li key={index}>
            {instruction} {type !== 'arrive' && <span class="hint">{formatDistance(distance)}</span>}
          </li>
        ))}
      </ol>
    </Section>
  );
}
