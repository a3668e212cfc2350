/** Chooses how many whole units of distance stand for a cost of 1. More are more precise, but must fit in 16 bits. */
import { UNREACHED } from './distance-flood.js';

/** The farthest two cells are seldom more than this many times as far apart as the mean cell is from an outlying one. */
const DIAMETER_PER_MEAN = 3;
const MOST_UNITS_PER_STEP = 1000;

/** Whether so many distances are too far to count that their mean says little. */
export function isSaturated(meanDistance: number): boolean {
  return meanDistance * DIAMETER_PER_MEAN > UNREACHED;
}

/** From a trial at another scale. The cheapest step becomes a whole number, and its diagonal is rounded very little. */
export function fittingScale(trialScale: number, meanDistance: number, lowestCost: number): number {
  const largest = (trialScale * UNREACHED) / (DIAMETER_PER_MEAN * meanDistance);
  const most = Math.floor(Math.min(largest * lowestCost, MOST_UNITS_PER_STEP));
  // The tenth stands for the rounding of other costs.
  const lossAt = (units: number): number => (((units * Math.SQRT2) % 1) + 0.1) / units;
  let best = most;
  for (let units = most; units > most / 3; units--) if (lossAt(units) < lossAt(best)) best = units;
  return best > 0 ? best / lowestCost : largest;
}
