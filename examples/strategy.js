// A small real-time strategy level that plays itself. Workers carry gold, a squad raids a camp, and a wolf hunts a deer.
// In a terminal it plays as it runs; piped, it prints a frame at each event. Run it with: node examples/strategy.js
import { setTimeout as sleep } from 'node:timers/promises';
import { createAgents, Grid } from 'wayfast';

// H is the town hall, $ a gold mine, + the gate and ~ a ford.
const LEVEL = `
......................#.................
..HHH.................#.................
..HHH...........$$....#.......##........
..HHH...........$$....#.......##........
......................#.................
......................#.................
......................#.................
......................+.................
......................+.................
......................#.................
......................#......###........
......................#......###........
......##..............#.................
......##..............#.................
.....................~~~................
.....................~~~................
.....................~~~................
$$....................#.................`
  .trim()
  .split('\n');
const COSTS = { '.': 1, '+': 1, '~': 3 };
const FRAMES_A_SECOND = 60;
const DIGGING_SECONDS = 1;
const LONGEST_GAME_SECONDS = 120;
const GOLD_TO_WIN = 24;

const tiles = LEVEL.map((row) => [...row]);
const grid = Grid.fromRows(tiles, { cost: (tile) => COSTS[tile] ?? Infinity });
// A budget in expansions makes every run the same. { milliseconds: 2 } would hold the frame rate instead.
const agents = createAgents(grid, { budget: { expansions: 1000 } });
const cellsOf = (wanted) => tiles.flatMap((row, y) => row.flatMap((tile, x) => (tile === wanted ? [{ x, y }] : [])));
const [hall, mines, gate] = ['H', '$', '+'].map(cellsOf);

const symbols = new Map();
/** What each unit does when it next arrives. */
const nextSteps = new Map();
const timers = [];
let frame = 0;
let gold = 0;
let news = '';
let isSquadHome = false;

function spawn(symbol, position, options) {
  const unit = agents.add(position, { slowedByCost: true, ...options });
  symbols.set(unit, symbol);
  return unit;
}

function after(seconds, action) {
  timers.push({ due: frame + seconds * FRAMES_A_SECOND, action });
}

/** A unit under a new wall steps out of it, and routes that crossed it are planned again. */
function setTiles(cells, tile) {
  for (const { x, y } of cells) {
    tiles[y][x] = tile;
    grid.setCost(x, y, COSTS[tile] ?? Infinity);
  }
}

function block(left, top, width, height) {
  return Array.from({ length: width * height }, (_, at) => ({
    x: left + (at % width),
    y: top + Math.floor(at / width),
  }));
}

// Mines and the hall are walls, so a worker stops beside them. Of several cells, it takes the cheapest to reach.
function gather(worker) {
  worker.moveTo(mines, { within: 1.5 });
  nextSteps.set(worker, () => after(DIGGING_SECONDS, () => deliver(worker)));
}

function deliver(worker) {
  symbols.set(worker, 'W');
  worker.moveTo(hall, { within: 1.5 });
  nextSteps.set(worker, () => {
    gold += 1;
    symbols.set(worker, 'w');
    gather(worker);
  });
}

/** A player's order has priority, so it is planned before the workers' routes. */
function march(units, point, whenAllArrive) {
  agents.moveGroup(units, point, { priority: 1 });
  const waitingFor = new Set(units);
  for (const unit of units) nextSteps.set(unit, () => waitingFor.delete(unit) && !waitingFor.size && whenAllArrive());
}

function graze(animal, [meadow, ...others]) {
  animal.moveTo(meadow);
  nextSteps.set(animal, () => graze(animal, [...others, meadow]));
}

for (const cell of block(6, 1, 2, 3)) gather(spawn('w', cell));

// The tower is a unit that nothing pushes. It stands in the squad's way, and the squad walks round it.
spawn('T', { x: 18, y: 7 }, { size: 2, immovable: true });

const squad = block(3, 7, 4, 3).map((cell) => spawn('s', cell, { speed: 5 }));
march(squad, { x: 35, y: 6 }, () => {
  news = 'The squad takes the camp, and turns for home';
  march(squad, { x: 12, y: 10 }, () => {
    news = 'The squad is home';
    isSquadHome = true;
  });
  after(1, () => {
    news = 'The gate shuts, so the squad takes the ford';
    setTiles(gate, '=');
  });
});

const deer = spawn('d', { x: 26, y: 2 }, { speed: 3.5 });
graze(deer, [
  { x: 37, y: 1 },
  { x: 37, y: 15 },
  { x: 26, y: 13 },
  { x: 26, y: 2 },
]);
const wolf = spawn('x', { x: 10, y: 16 });
wolf.follow(deer);
nextSteps.set(wolf, () => {
  news = 'The wolf catches the deer';
  agents.remove(deer);
});

after(5, () => {
  news = "A barracks goes up on the workers' road";
  setTiles(block(9, 1, 3, 4), 'B');
});

function draw(caption) {
  const rows = tiles.map((row) => [...row]);
  for (const unit of agents.units) {
    for (const { x, y } of block(Math.round(unit.x), Math.round(unit.y), unit.size, unit.size)) {
      rows[y][x] = symbols.get(unit);
    }
  }
  console.clear();
  console.log(`${caption}\n${rows.map((row) => row.join(' ')).join('\n')}\n`);
}

for (let isWon = false; !isWon; frame++) {
  if (frame > LONGEST_GAME_SECONDS * FRAMES_A_SECOND) throw new Error('The level was not won in time.');
  const oldNews = news;
  for (const { action } of timers.filter(({ due }) => due === frame)) action();

  const { arrived, noRoute } = agents.update(1 / FRAMES_A_SECOND);
  if (noRoute.length > 0) throw new Error('The level leaves a unit without a route.');
  for (const unit of arrived) {
    const nextStep = nextSteps.get(unit);
    nextSteps.delete(unit);
    nextStep?.();
  }

  isWon = isSquadHome && gold >= GOLD_TO_WIN;
  if (isWon) news = 'The level is won';
  if (process.stdout.isTTY || news !== oldNews)
    draw(`${(frame / FRAMES_A_SECOND).toFixed(1)} s, ${gold} gold. ${news}`);
  if (process.stdout.isTTY) await sleep(1000 / FRAMES_A_SECOND);
}
