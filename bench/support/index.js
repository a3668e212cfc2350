export { readArguments } from './arguments.js';
export { checkCost, pathLength } from './checks.js';
export { stopClockWhilePaused } from './clock.js';
export { gridMaps, gridOf, openCells } from './grid-maps.js';
export { mazePicture } from './maze-picture.js';
export { retainedBytes, timeOnce, timeQueries, timeSideBySide } from './measure.js';
export { evenlySpaced, geometricMean, median, percentile, seededRandom } from './numbers.js';
export { formatNumber, printTable, progress } from './report.js';
