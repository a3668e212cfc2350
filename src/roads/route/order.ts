/** The order in which to visit some stops: the travelling salesman's problem, with costs that differ each way. */
import { MOST_EXACT_STOPS } from '../names.js';

type Costs = readonly (readonly number[])[];

/** How often the heuristic shakes up its best tour and improves it again, for each stop. */
const SHAKES_PER_STOP = 8;
/** The most pairs of stops that all the shakes together may weigh. It stands in for time, which would make the result vary. */
const MOST_WORK = 4e7;
const LONGEST_MOVE = 3;

/** The stops' indexes, from 0. The trip ends back at the first stop, at any stop, or at the last in the list. */
export function bestOrder(costs: Costs, end: 'first' | 'any' | 'last'): number[] {
  const count = costs.length;
  // A missing route costs more than any tour without one, so that tours can still be compared.
  const missing =
    1 + 2 * count * costs.flat().reduce((most, cost) => (cost < Infinity ? Math.max(most, cost) : most), 0);
  const finite = costs.map((row) => row.map((cost) => Math.min(cost, missing)));
  // Each kind of trip is a round trip, once the way back has the right price.
  if (end !== 'first') for (const [stop, row] of finite.entries()) row[0] = end === 'any' ? 0 : finite[stop][count - 1];
  const free = end === 'last' ? finite.slice(0, -1) : finite;
  const order = free.length <= MOST_EXACT_STOPS ? exactTour(free) : goodTour(free);
  return end === 'last' ? [...order, count - 1] : order;
}

/** Held and Karp's method: the cheapest way to visit each set of stops and end at each of them. */
function exactTour(costs: Costs): number[] {
  const others = costs.length - 1;
  const least = new Float64Array(others << others).fill(Infinity);
  for (let last = 0; last < others; last++) least[(others << last) + last] = costs[0][last + 1];
  for (let set = 1; set < 1 << others; set++) {
    for (let last = 0; last < others; last++) {
      const soFar = least[set * others + last];
      for (let next = 0; next < others && soFar < Infinity; next++) {
        const place = (set | (1 << next)) * others + next;
        if (!(set & (1 << next))) least[place] = Math.min(least[place], soFar + costs[last + 1][next + 1]);
      }
    }
  }
  const tour = [0];
  for (let set = (1 << others) - 1, next = 0; set > 0; set ^= 1 << (next - 1)) {
    const totals = Array.from({ length: others }, (_, last) => least[set * others + last] + costs[last + 1][next]);
    next = 1 + totals.lastIndexOf(Math.min(...totals));
    tour.splice(1, 0, next);
  }
  return tour;
}

/** Iterated local search, from the nearest-neighbour tour. */
function goodTour(costs: Costs): number[] {
  const count = costs.length;
  let best = [0];
  for (const waiting = new Set(costs.keys()); waiting.delete(best[best.length - 1]) && waiting.size > 0; ) {
    const row = costs[best[best.length - 1]];
    best.push([...waiting].reduce((nearest, stop) => (row[stop] < row[nearest] ? stop : nearest)));
  }
  const totalOf = (tour: number[]): number =>
    tour.reduce((sum, stop, place) => sum + costs[stop][tour[(place + 1) % count]], 0);
  let seed = 1;
  const cut = (): number => {
    seed = (Math.imul(seed, 1_664_525) + 1_013_904_223) >>> 0;
    return 1 + Math.floor((seed / 2 ** 32) * count);
  };
  let work = improve(best, costs, totalOf(best));
  for (let shake = 0; shake < SHAKES_PER_STOP * count && work < MOST_WORK; shake++) {
    const [first, second, third] = [cut(), cut(), cut()].sort((one, other) => one - other);
    const tour = [
      ...best.slice(0, first),
      ...best.slice(second, third),
      ...best.slice(first, second),
      ...best.slice(third),
    ];
    work += improve(tour, costs, totalOf(tour));
    if (totalOf(tour) < totalOf(best)) best = tour;
  }
  return best;
}

/** Changes a tour in place until no small change helps, and gives the work that took. */
function improve(tour: number[], costs: Costs, total: number): number {
  // A smaller gain may be only rounding, and could undo another for ever.
  const leastGain = total * 1e-10;
  let work = 0;
  for (let isBetter = true; isBetter; work += (1 + LONGEST_MOVE) * tour.length ** 2) {
    isBetter = false;
    for (let first = 1; first < tour.length; first++) {
      if (reverseFrom(tour, first, costs, leastGain) || moveFrom(tour, first, costs, leastGain)) isBetter = true;
    }
  }
  return work;
}

/** 2-opt: visits a run of stops in the opposite order. */
function reverseFrom(tour: number[], first: number, costs: Costs, leastGain: number): boolean {
  const [before, head] = [tour[first - 1], tour[first]];
  let gainWithin = 0;
  for (let last = first + 1; last < tour.length; last++) {
    const tail = tour[last];
    const after = tour[(last + 1) % tour.length];
    gainWithin += costs[tour[last - 1]][tail] - costs[tail][tour[last - 1]];
    if (gainWithin + costs[before][head] + costs[tail][after] - costs[before][tail] - costs[head][after] <= leastGain)
      continue;
    tour.splice(first, 0, ...tour.splice(first, last + 1 - first).reverse());
    return true;
  }
  return false;
}

/** Or-opt: visits a short run of stops at another point of the tour. */
function moveFrom(tour: number[], first: number, costs: Costs, leastGain: number): boolean {
  const [before, head] = [tour[first - 1], tour[first]];
  for (let last = first; last < Math.min(first + LONGEST_MOVE, tour.length); last++) {
    const [tail, after] = [tour[last], tour[(last + 1) % tour.length]];
    const saved = costs[before][head] + costs[tail][after] - costs[before][after];
    for (let gap = 0; gap < tour.length; gap++) {
      if (gap >= first - 1 && gap <= last) continue;
      const left = tour[gap];
      const right = tour[(gap + 1) % tour.length];
      if (saved + costs[left][right] - costs[left][head] - costs[tail][right] <= leastGain) continue;
      const run = tour.splice(first, last + 1 - first);
      tour.splice(tour.indexOf(left) + 1, 0, ...run);
      return true;
    }
  }
  return false;
}
