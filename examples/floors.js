// A house of three floors, laid side by side on one grid and joined by portals. Run it with: node examples/floors.js
import { createFinder, Grid } from 'wayfast';

const FLOORS = [
  ['....#....', '....#....', '.........', '....#....', '....#....'],
  ['.........', '.#######.', '.#.....#.', '.###.###.', '.........'],
  ['..#...#..', '..#.#.#..', '....#....', '..#.#.#..', '..#...#..'],
];
// A column of wall parts each floor from the next, so that nobody can walk or see across.
const PITCH = FLOORS[0][0].length + 1;
const rows = FLOORS[0].map((_, y) => FLOORS.map((floor) => floor[y]).join('#'));
const grid = Grid.fromText(rows.join('\n'));

const cellAt = (floor, x, y) => ({ x: floor * PITCH + x, y });
const floorOf = ({ x }) => Math.floor(x / PITCH);

// Stairs run both ways. The chute only goes down.
grid.addPortal(cellAt(0, 8, 0), cellAt(1, 8, 0), { cost: 4, twoWay: true });
grid.addPortal(cellAt(1, 0, 4), cellAt(2, 0, 4), { cost: 4, twoWay: true });
grid.addPortal(cellAt(2, 8, 4), cellAt(0, 8, 4), { cost: 1 });

const finder = createFinder(grid);

function show(title, from, to) {
  const { path, cost, portals = [] } = finder.find(from, to);
  const picture = rows.map((row) => [...row]);
  for (const { x, y } of path) picture[y][x] = '*';
  console.log(`${title} costs ${cost}.`);
  // Each index is an entrance, and the next point of the path is its exit.
  for (const [count, index] of portals.entries()) {
    const ends = [path[index], path[index + 1]];
    for (const { x, y } of ends) picture[y][x] = count + 1;
    console.log(`  ${count + 1}: from floor ${floorOf(ends[0])} to floor ${floorOf(ends[1])}`);
  }
  console.log(`${picture.map((row) => row.join(' ')).join('\n')}\n`);
}

const door = cellAt(0, 0, 2);
const attic = cellAt(2, 8, 0);
show('Going up to the attic', door, attic);
show('Coming down by the chute', attic, door);

grid.removePortal(cellAt(2, 8, 4), cellAt(0, 8, 4));
show('Coming down with the chute shut', attic, door);
