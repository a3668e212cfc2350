import type { QueryView } from './query-view.js';

/** The region of a cell, and each region that open portals lead to from there. */
export function regionsReachableFrom(view: QueryView, start: number): Set<number> {
  const { regions, terrain } = view.movement;
  const onward = new Map<number, number[]>();
  for (const { from, to } of terrain.portals?.list ?? []) {
    if (!view.isOpen(from) || !view.isOpen(to)) continue;
    const region = regions.regionOf(from);
    if (!onward.has(region)) onward.set(region, []);
    onward.get(region)?.push(regions.regionOf(to));
  }
  const reached = new Set([regions.regionOf(start)]);
  for (const region of reached) for (const next of onward.get(region) ?? []) reached.add(next);
  return reached;
}
