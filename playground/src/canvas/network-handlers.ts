/** What the pointer and the keys do on a road network or a graph. */
import type { Point } from 'wayfast';
import { type Drawing, project, unproject } from '../model/network.js';
import { nearestWithin } from '../model/numbers.js';
import type { Scene } from '../model/scene.js';
import { playFromStart, seek } from '../state/playback.js';
import { isAddingStop, newStart, routeEnds, routeSearches, stopChoosing } from '../state/roads.js';
import { adjust, cancel, change, commit, scene } from '../state/store.js';
import { distance, type Viewport } from './camera.js';
import type { Drag, Handlers } from './gestures.js';

/** In pixels. */
const MARKER_REACH = 16;
const FIRST_STOP = 2;

/** The start, the goal and then the stops. */
function markers(): Point[] {
  return [...(routeEnds.value ?? []), ...(scene.value.roads.stops ?? [])];
}

function roadsWith([start, goal, ...stops]: readonly Point[]): Pick<Scene, 'roads'> {
  return { roads: { ...scene.value.roads, ends: [start, goal], stops: stops.length > 0 ? stops : undefined } };
}

export function networkHandlers({ projection }: Drawing): Handlers {
  function markerAt(place: Point, { scale }: Viewport): number {
    if (newStart.value || isAddingStop.value) return -1;
    const gaps = markers().map((marker) => distance(project(projection, marker), place) * scale);
    return nearestWithin(gaps, MARKER_REACH);
  }
  function tap(place: Point, viewport: Viewport): void {
    const marker = markerAt(place, viewport);
    const [start, point] = [newStart.value, markers()[marker] ?? unproject(projection, place)];
    if (marker >= FIRST_STOP) change(roadsWith(markers().toSpliced(marker, 1)));
    else if (isAddingStop.value) {
      change(roadsWith([...markers(), point]));
      stopChoosing();
    } else if (start) {
      change(roadsWith([start, point]));
      stopChoosing();
      routeSearches.value = undefined;
      playFromStart();
    } else newStart.value = point;
  }
  return {
    tap,
    grab(place, viewport): Drag | undefined {
      const marker = markerAt(place, viewport);
      if (marker < 0) return undefined;
      seek(undefined);
      const move = (to: Point): void => adjust(roadsWith(markers().with(marker, unproject(projection, to))));
      return { allowsTap: true, move, end: commit, cancel };
    },
    hover: (place, viewport) => (place && markerAt(place, viewport) >= 0 ? 'move' : 'crosshair'),
    key({ key }, viewport): boolean {
      if (key === 'Enter') tap(viewport.toPlace(viewport.middle), viewport);
      if (key === 'Escape') stopChoosing();
      return key === 'Enter' || key === 'Escape';
    },
  };
}
