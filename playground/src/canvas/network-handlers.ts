/** What the pointer and the keys do on a road network or a graph. */
import { signal } from '@preact/signals';
import type { Point } from 'wayfast';
import { type Drawing, project, unproject } from '../model/network.js';
import type { Scene } from '../model/scene.js';
import { playFromStart, seek } from '../state/playback.js';
import { routeEnds, routeSearches } from '../state/roads.js';
import { adjust, cancel, change, commit, scene } from '../state/store.js';
import { distance, type Viewport } from './camera.js';
import type { Drag, Handlers } from './gestures.js';

/** In pixels. */
const MARKER_REACH = 16;
const FIRST_STOP = 2;

/** The first of two clicks. */
export const newStart = signal<Point | undefined>();
/** Whether the next click adds a stop. */
export const isAddingStop = signal(false);

export function stopChoosing(): void {
  newStart.value = undefined;
  isAddingStop.value = false;
}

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
    const least = Math.min(...gaps);
    return least < MARKER_REACH ? gaps.indexOf(least) : -1;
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
