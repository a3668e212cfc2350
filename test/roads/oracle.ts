/**
 * A naive router over an extract's own segments, sharing no code with the library. Its states are lists of directed
 * segments, so it looks at each turn by itself. Its roads are all of one class. It knows the tags maxspeed, oneway (yes or
 * -1), access=destination, barrier, highway=traffic_signals, and restrictions that show no direction.
 */
import type { Extract } from './maps.js';

/** A share of the way from one node to another, between which a way runs. */
export interface OnRoad {
  from: number;
  to: number;
  share: number;
}

/** The angle between two directions from the Earth's centre, by the chord. */
export function metres([lon1, lat1]: readonly number[], [lon2, lat2]: readonly number[]) {
  const [a, b] = [
    [lon1, lat1],
    [lon2, lat2],
  ].map((degrees) => {
    const [lon, lat] = degrees.map((angle) => (angle * Math.PI) / 180);
    return [Math.cos(lat) * Math.cos(lon), Math.cos(lat) * Math.sin(lon), Math.sin(lat)];
  });
  return 2 * 6_371_008.8 * Math.asin(Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]) / 2);
}

export function lengthOf(line: readonly (readonly number[])[]) {
  return line.slice(1).reduce((sum, position, index) => sum + metres(line[index], position), 0);
}

/** A car's, in seconds. */
const DELAYS = { right: 0.5, left: 1.5, hairpin: 20, giveWay: 2, signal: 1, uTurn: 120 };
/** For entering destination-only roads: more than any route costs. */
const PENALTY = 1e6;

export interface Settings {
  turnDelays?: boolean;
  /** Km/h by way id, in place of maxspeed. 0 closes the way. */
  speeds?: ReadonlyMap<number, number>;
}

export function naiveRouter(
  { nodes, ways, relations = [] }: Extract,
  prefer: 'fastest' | 'shortest',
  { turnDelays, speeds }: Settings = {},
) {
  const positions = new Map(nodes.map(({ id, lon, lat }) => [id, [lon, lat]]));
  const positionOf = (id: number) => positions.get(id) as number[];
  const barriers = new Set(nodes.filter(({ tags }) => tags?.barrier).map(({ id }) => id));
  const segments = ways.flatMap((way) =>
    way.nodes
      .slice(1)
      .map((to, index) => ({ way, from: way.nodes[index], to }))
      .filter(({ from, to }) => from !== to && positions.has(from) && positions.has(to)),
  );
  const steps = segments.flatMap((segment) => {
    const { way, from, to } = segment;
    const length = metres(positionOf(from), positionOf(to));
    const speed = speeds?.get(way.id) ?? Number(way.tags.maxspeed);
    const cost = speed === 0 ? Infinity : prefer === 'shortest' ? length : length / (speed / 3.6);
    return [
      ...(way.tags.oneway === '-1' ? [] : [{ segment, from, to, cost }]),
      ...(way.tags.oneway === 'yes' ? [] : [{ segment, from: to, to: from, cost }]),
    ];
  });
  type Step = (typeof steps)[number];
  const leaving = new Map(nodes.map(({ id }) => [id, [] as Step[]]));
  for (const step of steps) leaving.get(step.from)?.push(step);
  const numbers = new Map(steps.map((step, index) => [step, index]));
  const exitsOf = (id: number) => leaving.get(id) as Step[];

  const stepsOf = (wayId: number) => steps.filter(({ segment }) => segment.way.id === wayId);
  const joins = (step: Step, next: Step) => step.to === next.from && !barriers.has(step.to);
  const isChain = (path: Step[]) => path.every((step, index) => index === 0 || joins(path[index - 1], step));

  /** The steps that a rule applies after, and the step that it names. */
  const rules = relations.flatMap(({ members: [from, via, to], tags }) => {
    const only = tags.restriction.startsWith('only');
    const along = segments.filter(({ way }) => via.type === 'way' && way.id === via.ref);
    const chains = [along, along.toReversed()]
      .map((list, back) =>
        list.map((segment) =>
          steps.find((step) => step.segment === segment && step.from === (back ? segment.to : segment.from)),
        ),
      )
      .filter((chain) => chain.length > 0 && chain.every(Boolean)) as Step[][];
    const turns = stepsOf(from.ref).flatMap((first) => {
      const paths =
        via.type === 'way' ? chains.map((chain) => [first, ...chain]) : first.to === via.ref ? [[first]] : [];
      const path = paths.find(isChain);
      return path
        ? stepsOf(to.ref)
            .filter((next) => joins(path[path.length - 1], next))
            .map((next) => ({ only, path, next }))
        : [];
    });
    if (via.type === 'way') return turns.length === 1 ? turns : [];
    return turns.filter(({ path, next }) => only || from.ref !== to.ref || next.segment === path[0].segment);
  });
  const restricted = new Set(rules.flatMap(({ path }) => [path[0].to, path[path.length - 1].to]));
  const endsWith = (history: Step[], path: Step[]) =>
    path.every((step, index) => step === history.at(index - path.length));
  /** As much of a history as any rule can depend on. */
  const remembered = (history: Step[]): Step[] =>
    history.length === 1 ||
    rules.some(({ path }) => path.length >= history.length && endsWith(history, path.slice(0, history.length)))
      ? history
      : remembered(history.slice(1));
  const isLocal = ({ way }: Step['segment']) => way.tags.access === 'destination';
  const armsAt = (id: number) => segments.filter(({ from, to }) => from === id || to === id);

  function mayTurn(history: Step[], next: Step) {
    const step = history[history.length - 1];
    const turnsBack = next.segment === step.segment;
    if (barriers.has(step.to)) return turnsBack;
    if (turnsBack && history.length > 1) return false;
    if (turnsBack && !restricted.has(step.to)) {
      const here = armsAt(step.to);
      if (here.length === 2 && here.every(({ way }) => !way.tags.oneway) && isLocal(here[0]) === isLocal(here[1]))
        return false;
    }
    const binding = rules.filter(({ path }) => endsWith(history, path));
    return binding.every(({ only, path, next: named }) =>
      only
        ? binding.some((other) => other.only && other.path.length === path.length && other.next === next)
        : named !== next,
    );
  }

  const signals = new Set(nodes.filter(({ tags }) => tags?.highway === 'traffic_signals').map(({ id }) => id));
  function turnCost(step: Step, next: Step) {
    const penalty = isLocal(next.segment) && !isLocal(step.segment) ? PENALTY : 0;
    if (!turnDelays || prefer === 'shortest') return penalty;
    const wait = signals.has(step.to) ? DELAYS.signal : 0;
    if (next.segment === step.segment) return wait + DELAYS.uTurn;
    if (armsAt(step.to).length === 2) return penalty + wait;
    const [lon, lat] = positionOf(step.to);
    const leftwardsTo = (id: number) => {
      const [[backX, backY], [onX, onY]] = [step.from, id]
        .map(positionOf)
        .map(([x, y]) => [(x - lon) * Math.cos((lat * Math.PI) / 180), y - lat]);
      return (Math.atan2(backY * onX - backX * onY, -backX * onX - backY * onY) * 180) / Math.PI;
    };
    const toLeft = leftwardsTo(next.to);
    const degrees = Math.abs(toLeft);
    const steering = degrees < 30 ? 0 : (degrees / 90) * (toLeft > 0 || toLeft < -179 ? DELAYS.left : DELAYS.right);
    const others = armsAt(step.to).filter((segment) => segment !== step.segment && segment !== next.segment);
    const sides = new Set(others.map(({ from, to }) => leftwardsTo(from === step.to ? to : from) > toLeft));
    const meetsTraffic = steps.some(({ to, segment }) => to === step.to && others.includes(segment));
    const givesWay = meetsTraffic && (degrees >= 45 || sides.size === 2 || others.length > 6);
    const seconds = wait + steering + (degrees > 155 ? DELAYS.hairpin : 0) + (givesWay ? DELAYS.giveWay : 0);
    return penalty + Math.round(10 * seconds) / 10;
  }

  function shareAlong(step: Step, { from, to, share }: OnRoad) {
    if (share === 0) return step.from === from ? 0 : step.to === from ? 1 : undefined;
    if (step.from === from && step.to === to) return share;
    return step.from === to && step.to === from ? 1 - share : undefined;
  }

  function cost(start: OnRoad, goal: OnRoad) {
    let best = Infinity;
    const states = new Map<string, { history: Step[]; cost: number }>();
    const waiting = new Set<string>();
    const travel = (history: Step[], costSoFar: number, from: number) => {
      const step = history[history.length - 1];
      if (step.cost === Infinity) return;
      const to = shareAlong(step, goal);
      if (to !== undefined && to >= from) best = Math.min(best, costSoFar + (to - from) * step.cost);
      const atEnd = costSoFar + (1 - from) * step.cost;
      const key = history.map((each) => numbers.get(each)).join();
      if (atEnd >= (states.get(key)?.cost ?? Infinity)) return;
      states.set(key, { history, cost: atEnd });
      waiting.add(key);
    };
    for (const step of steps) {
      const from = shareAlong(step, start);
      if (from !== undefined) travel([step], 0, from);
    }
    for (const key of waiting) {
      waiting.delete(key);
      const { history, cost: costSoFar } = states.get(key) as { history: Step[]; cost: number };
      const step = history[history.length - 1];
      for (const next of exitsOf(step.to)) {
        if (mayTurn(history, next)) travel(remembered([...history, next]), costSoFar + turnCost(step, next), 0);
      }
    }
    return best < Infinity ? best % PENALTY : best;
  }

  const locate = ({ from, to, share }: OnRoad) =>
    positionOf(from).map((degrees, axis) => degrees + share * (positionOf(to)[axis] - degrees));
  return { segments, cost, locate };
}
