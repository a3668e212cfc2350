import type { Point } from 'wayfast';
import type { Drawing, NetworkRoute, RouteGuide, RouteQuery, SearchKind, Snap } from '../model/network.js';

export interface Line {
  readonly points: readonly Point[];
  readonly isHighway: boolean;
}

/** Searches between two ends already chosen. `onExpand` is called with the path to each node taken from OPEN. */
export type RouteSearch = (searchKind: SearchKind, onExpand?: (way: readonly Point[]) => void) => NetworkRoute;

/** What the Roads view needs of a road network or a graph. Points are in the network's own coordinates. */
export interface Routable extends Pick<Drawing, 'kind' | 'fixedProfile' | 'prefer' | 'labels'> {
  /** The length of a unit of x, in units of y. */
  readonly aspect: number;
  readonly isPrepared: boolean;
  lines(): Iterable<Line>;
  prepare(onProgress: (fraction: number) => void): void;
  /** A graph takes no stops. */
  between(from: Point, to: Point, stops?: readonly Point[]): RouteSearch;
  /** `points` are in the order of travel. */
  snap(points: readonly Point[]): (Snap | undefined)[];
  guide?(query: RouteQuery): RouteGuide;
}
