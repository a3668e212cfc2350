/** The time and length of the route between each of many pairs. */
import { isEmpty, laneOf } from '../build/links.js';
import type { SnappedPoint } from '../build/snapper.js';
import type { RoadTable, RouteLeg } from '../types.js';
import { planJourney } from './journey.js';
import type { Planner } from './planner.js';
import { totalsOf } from './results.js';

export type Stops = readonly (readonly SnappedPoint[])[];
type Row = (RouteLeg | undefined)[];

/** One search of the whole network takes about as long as this many that each have a goal. */
const FEWEST_GOALS_FOR_TREE = 4;

export function findTable(planner: Planner, starts: Stops, goals: Stops, isPrepared: boolean): RoadTable {
  const findRow = isPrepared || goals.length < FEWEST_GOALS_FOR_TREE ? rowByRoutes : rowByTree;
  const rows = starts.map((start) => findRow(planner, start, goals));
  const column = (key: keyof RouteLeg): number[][] => rows.map((row) => row.map((leg) => leg?.[key] ?? Infinity));
  return { durations: column('duration'), distances: column('distance') };
}

function rowByRoutes(planner: Planner, start: readonly SnappedPoint[], goals: Stops): Row {
  return goals.map((goal) => {
    const [leg] = planJourney(planner, [start, goal]).legs;
    return leg && totalsOf(planner.data, leg.sections);
  });
}

function rowByTree(planner: Planner, candidates: readonly SnappedPoint[], goals: Stops): Row {
  const row: Row = goals.map(() => undefined);
  for (const start of candidates) {
    planner.tree.grow(planner.exitsFrom(start));
    for (const [column, points] of goals.entries())
      for (const goal of points) row[column] ??= legInTree(planner, start, goal);
  }
  return row;
}

function legInTree(planner: Planner, start: SnappedPoint, goal: SnappedPoint): RouteLeg | undefined {
  const { data, tree } = planner;
  const { links } = data;
  const direct = planner.withinOneLink(start, goal);
  let least = direct.cost;
  let best = least < Infinity ? totalsOf(data, direct.sections) : undefined;
  for (const { lane, place } of planner.openLanesAt(goal)) {
    const section = links.section(lane, undefined, place);
    const arrival = tree.onto(laneOf(section), isEmpty(section));
    if (!arrival || arrival.cost + links.costOf(section) >= least) continue;
    least = arrival.cost + links.costOf(section);
    best = {
      distance: arrival.distance + links.lengthOf(section),
      duration: arrival.duration + links.durationOf(section),
    };
  }
  return best;
}
