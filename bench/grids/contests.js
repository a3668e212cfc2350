/** Wayfast against its npm peers on one map. Each contest gives microseconds a query, and runs in a browser too. */
import EasyStar from 'easystarjs';
import createPlanner from 'l1-path-finder';
import ndarray from 'ndarray';
import PF from 'pathfinding';
import { createFinder, findPath, Graph, Grid, generateMaze, prepare, search } from '../../dist/index.js';
import { checkCost, pathLength } from '../support/checks.js';
import { timeOnce, timeSideBySide } from '../support/measure.js';
import { evenlySpaced, seededRandom } from '../support/numbers.js';

const diagonal = 'no-obstacles';
const diagonalMovement = PF.DiagonalMovement.OnlyWhenNoObstacles;
/** Both sides of a contest with a slow peer answer only this many of the queries. */
const FEW = 25;

/** Sends other kinds of search through the shared loop first, as a real program might, so that V8 has seen them all. */
export function runOtherSearches() {
  const { map, start, goal } = generateMaze(60, 60, { loops: 0.1 });
  const graph = Graph.fromEdges(
    Array.from({ length: 4000 }, (_, edge) => [edge >> 1, (edge * 7 + 1) % 2000, 1 + (edge % 5)]),
  );
  const prepared = prepare(graph);
  const terrain = Grid.fromRows(Array(60).fill(Array(60).fill(0)), { cost: (_, x, y) => 1 + ((x >> 3) ^ (y >> 3)) });
  const successors = (number) => [
    [number + 1, 1],
    [number * 2, 1.5],
  ];
  for (let round = 0; round < 30; round++) {
    for (const algorithm of ['auto', 'astar', 'bidirectional', 'greedy', 'any-angle']) {
      findPath(map, start, goal, { algorithm });
      findPath(terrain, start, goal, { algorithm, diagonal: 'always' });
    }
    findPath(map, start, goal, { trace: () => {} });
    for (const network of [graph, prepared]) findPath(network, round, 1999);
    search({ start: 1, isGoal: (number) => number === 999, successors });
  }
}

function wayfast(finder, output, name) {
  return {
    run: ({ from, to }) => finder.find(from, to, { output }),
    check: ({ path }, { length }) => checkCost(pathLength(path), length, `Wayfast on ${name}`),
  };
}

/** The clone that each of its searches needs is left out of its time. */
function pathfinding(finder, { rows, name }) {
  const grid = new PF.Grid(rows);
  return {
    setUp: () => grid.clone(),
    run: ({ from, to }, clone) => finder.findPath(from.x, from.y, to.x, to.y, clone),
    check: (path, { length }) => checkCost(pathLength(path), length, `pathfinding on ${name}`),
  };
}

export function jumpPoints(map) {
  const finder = createFinder(Grid.fromRows(map.rows), { diagonal });
  const { from, to } = map.queries[map.queries.length >> 1];
  const firstMilliseconds = timeOnce(() => finder.find(from, to)).milliseconds;
  const times = timeSideBySide(map.queries, {
    cells: wayfast(finder, 'cells', map.name),
    waypoints: wayfast(finder, 'waypoints', map.name),
    peer: pathfinding(new PF.JumpPointFinder({ diagonalMovement, heuristic: PF.Heuristic.octile }), map),
  });
  return { ...times, firstMilliseconds };
}

export function aStar(map) {
  return timeSideBySide(evenlySpaced(map.queries, FEW), {
    wayfast: wayfast(createFinder(Grid.fromRows(map.rows), { diagonal, algorithm: 'astar' }), 'cells', map.name),
    peer: pathfinding(new PF.AStarFinder({ diagonalMovement }), map),
  });
}

/** Set-up is everything from the rows to the first answer. */
export function fourWay({ rows, width, height, queries, name }) {
  const plain = createFinder(Grid.fromRows(rows), { algorithm: 'astar' });
  const measured = queries.map(({ from, to }) => ({ from, to, length: plain.cost(from, to) }));
  const { from: first, to: last } = queries[queries.length >> 1];
  const ours = timeOnce(() => {
    const finder = createFinder(Grid.fromRows(rows));
    finder.find(first, last);
    return finder;
  });
  const theirs = timeOnce(() => {
    const walls = ndarray(new Uint8Array(width * height), [width, height]);
    for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) walls.set(x, y, rows[y][x]);
    const planner = createPlanner(walls);
    planner.search(first.x, first.y, last.x, last.y, []);
    return planner;
  });
  const times = timeSideBySide(measured, {
    wayfast: wayfast(ours.value, 'waypoints', name),
    peer: {
      run: ({ from, to }) => theirs.value.search(from.x, from.y, to.x, to.y, []),
      check: (cost, { length }) => checkCost(cost, length, `l1-path-finder on ${name}`),
    },
  });
  return { ...times, setUpMilliseconds: ours.milliseconds, peerSetUpMilliseconds: theirs.milliseconds };
}

/** Tiles that are their own cost, 0 being a wall: discs of radius 8 to 32 and cost 2, 3 or 5 over a third of the map. */
export function withTerrain({ rows, width, height }) {
  const random = seededRandom(1);
  const tiles = rows.map((row) => row.map((wall) => 1 - wall));
  // Discs overlap, so laying two fifths of the area covers about a third.
  for (let laid = 0; laid < 0.4 * width * height; ) {
    const [centreX, centreY, radius] = [random() * width, random() * height, 8 + random() * 24];
    const cost = [2, 3, 5][Math.floor(random() * 3)];
    for (let y = Math.ceil(centreY - radius); y <= centreY + radius; y++) {
      for (let x = Math.ceil(centreX - radius); x <= centreX + radius; x++) {
        if (tiles[y]?.[x] > 0 && Math.hypot(x - centreX, y - centreY) <= radius) tiles[y][x] = cost;
      }
    }
    laid += Math.PI * radius * radius;
  }
  return tiles;
}

export function terrain(map) {
  const tiles = withTerrain(map);
  const grid = Grid.fromRows(tiles, { cost: (tile) => tile || Infinity });
  const plain = createFinder(grid, { diagonal, algorithm: 'dijkstra' });
  const queries = evenlySpaced(map.queries, FEW).map(({ from, to }) => ({ from, to, cost: plain.cost(from, to) }));
  const finder = createFinder(grid, { diagonal });
  const easystar = new EasyStar.js();
  easystar.setGrid(tiles);
  easystar.setAcceptableTiles([1, 2, 3, 5]);
  for (const cost of [2, 3, 5]) easystar.setTileCost(cost, cost);
  easystar.enableDiagonals();
  easystar.disableCornerCutting();
  easystar.enableSync();
  const costOf = (path) =>
    path.slice(1).reduce((sum, to, index) => sum + pathLength([path[index], to]) * tiles[to.y][to.x], 0);
  let peerNotShortest = 0;
  const times = timeSideBySide(queries, {
    wayfast: {
      run: ({ from, to }) => finder.find(from, to, { output: 'waypoints' }),
      check: ({ cost }, query) => checkCost(cost, query.cost, `Wayfast on ${map.name}`, 1e-6),
    },
    peer: {
      run: ({ from, to }) => {
        let found;
        easystar.findPath(from.x, from.y, to.x, to.y, (path) => {
          found = path;
        });
        easystar.calculate();
        return found;
      },
      // It is not exact, so its paths are only required to cost no less than the optimum.
      check: (path, query) => {
        if (costOf(path) > query.cost + 1e-6) peerNotShortest += 1;
        else checkCost(costOf(path), query.cost, `easystarjs on ${map.name}`, 1e-6);
      },
    },
  });
  return { ...times, peerNotShortest: peerNotShortest / queries.length };
}
