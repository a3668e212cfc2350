/** The built-in maps, and the scene that a first visit opens on. */
import { Grid, type Layout, type Point, type Portal } from 'wayfast';
import { Board, dataOf } from './board.js';
import { NO_LINKS } from './links.js';
import type { Level, Scene } from './scene.js';

const MARSH = `\
..........................................
..........................#...............
....#########.............#.....33333.....
............#.............#....3366633....
............#....####.....#....3669663....
............#....####..........3366633....
............#....####...........33333.....
............#.............#...............
..##........#.......333...#...########....
..##........#.....3336633.#..........#....
............#....33666663.#..........#....
............#...336699663.######.....#....
............#...366999963......#.....#....
............#...366999663......#.....#....
............#...336696633......#.....#....
......#######....3366633.......#..........
..................33333........#..........
...............................#..........
..333.......................####....###...
.33633.......####...................###...
.36663.......####.....#.............###...
.33633.......####.....#......333..........
..333.................#.....33633.........
.........##...........#######6663.........
.........##.................33633.........
.............................333..........`;

const ISLANDS = `\
..........#...........
..33......#....333....
.3663..#..#...36663...
..33...#..##..36963...
.......#...#...333....
.......##..#..........
...##...#......####...
........#.33......#...
........#3663.....#...
....#####36963....#...
.........36663..###...
..........333.........
..33..........#.......
.3663...###...#...33..
..33..........#..3663.
..............#...33..`;

const FLOORS = `\
...#.....#.....#...#.........
...#.....#.....#...#.#######.
...#..#..#..#..#...#.#.....#.
......#..#..#......#.#.....#.
####..#..#..#..#####.###.###.
......#..#..#......#.........
......#..#..#..333.#..##.##..
......#..#..#..333.#.........`;

function stairs(from: Point, to: Point): Portal[] {
  return [
    { from, to, cost: 3 },
    { from: to, to: from, cost: 3 },
  ];
}

function grid(text: string, layout?: Layout): Level['data'] {
  return dataOf(Grid.fromText(text, { layout }));
}

export const EXAMPLES = {
  marsh: (): Level => ({
    name: 'Walls and marsh',
    data: grid(MARSH),
    start: { x: 6, y: 11 },
    goals: [{ x: 34, y: 11 }],
    diagonal: 'no-obstacles',
  }),
  textbook: (): Level => ({
    name: 'Textbook maze',
    data: {
      kind: 'maze',
      width: 4,
      height: 4,
      layout: 'square',
      cells: Float64Array.of(13, 1, 3, 11, 9, 2, 8, 2, 10, 8, 2, 10, 14, 12, 4, 6),
    },
    start: { x: 0, y: 3 },
    goals: [{ x: 3, y: 0 }],
    diagonal: 'never',
    cartesian: true,
  }),
  hexagons: (): Level => ({
    name: 'Hexagons',
    data: grid(ISLANDS, 'pointy-odd'),
    start: { x: 3, y: 7 },
    goals: [{ x: 20, y: 8 }],
    diagonal: 'never',
  }),
  floors: (): Level => ({
    name: 'Three floors',
    data: grid(FLOORS),
    links: {
      portals: [
        ...stairs({ x: 8, y: 7 }, { x: 18, y: 7 }),
        ...stairs({ x: 10, y: 0 }, { x: 20, y: 0 }),
        { from: { x: 22, y: 2 }, to: { x: 2, y: 2 }, cost: 1 },
      ],
    },
    start: { x: 1, y: 6 },
    goals: [{ x: 25, y: 2 }],
    diagonal: 'no-obstacles',
  }),
};

export function firstScene(): Scene {
  const { name, data, start, goals, diagonal } = EXAMPLES.marsh();
  return {
    name,
    board: new Board(data),
    links: NO_LINKS,
    start,
    goals,
    method: { algorithm: 'astar', heuristic: 'default', weight: 1 },
    rival: { algorithm: 'dijkstra', heuristic: 'default', weight: 1 },
    movement: { diagonal, size: 1, smooth: false },
    cartesian: false,
    puzzle: { tiles: [7, 2, 4, 5, 0, 6, 8, 3, 1], algorithm: 'astar', heuristic: 'manhattan' },
    game: { agents: 400, field: true, shut: [2, 7, 12] },
    roads: { profile: 'car' },
  };
}
