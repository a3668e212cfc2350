/** The Roads view's stops, isochrones and list of directions. */
import { MapPinPlus, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { isAddingStop, newStart } from '../canvas/network-handlers.js';
import { MAX_STOPS } from '../model/scene.js';
import { formatDistance, formatDuration, formatList } from '../model/words.js';
import { routeSearches } from '../state/roads.js';
import { scrollToMap } from '../state/scrolling.js';
import { change, scene } from '../state/store.js';
import { Button, Section, Switch } from '../ui/controls.js';

export function RouteGuide(): VNode {
  const { roads } = scene.value;
  const stopCount = roads.stops?.length ?? 0;
  const guide = routeSearches.value?.guide;
  const times = guide?.areas.map(({ properties }) => formatDuration(properties.duration)) ?? [];
  return (
    <Section title="Directions">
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
      {guide && !guide.steps && (
        <p class="hint">This file has no street names. Prepare the original file again for directions.</p>
      )}
      <ol class="directions">
        {guide?.steps?.map(({ type, instruction, distance }, index) => (
          <li key={index}>
            {instruction} {type !== 'arrive' && <span class="hint">{formatDistance(distance)}</span>}
          </li>
        ))}
      </ol>
    </Section>
  );
}
