/** How the time of `'any-angle'` and of `closest` grows. Each size has four times the cells of the one before. */
import { createFinder, Grid } from '../../dist/index.js';
import { printTable, progress, readArguments, seededRandom, timeOnce } from '../support/index.js';

const { all } = readArguments();
const SIDES = all ? [256, 512, 1024, 2048] : [256, 512, 1024];
const WARM_UP_SIDE = 128;

const random = seededRandom(1);
const wall = (x, y) => (x === 0.5 && y < 0.9 ? Infinity : 1);
const divided = (x) => (x === 0.5 ? Infinity : 1);

/** `costAt` takes x and y as shares of the map's side. */
function gridOf(side, costAt, layout) {
  const rows = Array(side).fill(Array(side).fill(0));
  return Grid.fromRows(rows, { layout, cost: (_, x, y) => costAt(x / side, y / side) });
}

function detour(costAt) {
  return (side) => {
    const finder = createFinder(gridOf(side, costAt), { algorithm: 'any-angle', diagonal: 'no-obstacles' });
    return { finder, from: { x: side / 8, y: 0 }, to: { x: side - side / 8, y: 0 }, status: 'found' };
  };
}

/** One cell in 32 is a goal, along the far side of the map. */
function farGoals(costAt, { layout, ...query } = {}) {
  return (side) => ({
    finder: createFinder(gridOf(side, costAt, layout)),
    from: { x: 0, y: 0 },
    to: Array.from({ length: (side * side) / 32 }, (_, goal) => ({
      x: side - 1 - Math.floor(goal / side),
      y: goal % side,
    })),
    query: { closest: true, ...query },
    status: 'partial',
  });
}

const CASES = {
  'any-angle, a wall': detour(wall),
  'any-angle, scattered walls': detour((x, y) => (y > 0 && random() < 0.01 ? Infinity : wall(x, y))),
  'any-angle, terrain': detour((x, y) => wall(x, y) + ((Math.floor(5 * x) + 2 * Math.floor(5 * y)) % 3)),
  'closest, walled-off goals': farGoals(divided),
  'closest, blocked goals': farGoals((x) => (x < 0.5 ? 1 : Infinity)),
  'closest, hexagons': farGoals(divided, { layout: 'pointy-odd' }),
  'closest, maxCost': farGoals(divided, { maxCost: 1e9 }),
};

function millisecondsFor({ finder, from, to, query, status }) {
  finder.cost(from, from);
  const { value, milliseconds } = timeOnce(() => finder.find(from, to, query));
  if (value.status !== status) throw new Error(`The status is ${value.status}, not ${status}.`);
  return milliseconds;
}

const rows = Object.entries(CASES).map(([name, make]) => {
  progress(name);
  const [, ...times] = [WARM_UP_SIDE, ...SIDES].map((side) => millisecondsFor(make(side)));
  return [name, ...times, (times.at(-1) / times[0]) ** (1 / (SIDES.length - 1))];
});
printTable('Milliseconds a query', ['Side', ...SIDES.map(String), 'Times, for 4 times the cells'], rows);
