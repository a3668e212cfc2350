import { readFileSync } from 'node:fs';
import { deflateSync, inflateSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { findPath, Grid, generateMaze, WayfastError } from 'wayfast';
import { readMap } from 'wayfast/formats';
import { RoadNetwork } from 'wayfast/roads';
import { Arena } from '../../playground/src/model/arena.js';
import { Board, dataOf, mapOf } from '../../playground/src/model/board.js';
import { searchCode } from '../../playground/src/model/code.js';
import { EXAMPLES, firstScene } from '../../playground/src/model/examples.js';
import { readLink, readScene, writeLink, writeScene } from '../../playground/src/model/scene-file.js';
import { optionsFor } from '../../playground/src/model/settings.js';
import { town } from '../../playground/src/workers/town.js';
import { Dice, SHIFTED_LAYOUTS } from '../support/grids.js';
import { Scratch } from '../support/project.js';
import { fixture } from './playground.js';

const project = new Scratch().link();
const sample = (name) => readFileSync(fixture(`release-1/scenes/${name}`), 'utf8');
const packed = (bytes) => deflateSync(bytes).toString('base64url');

function costOf({ board, links, start, goals, method, movement }) {
  return findPath(mapOf(board, links), start, goals, optionsFor(board, method, movement).finder).cost;
}

function sceneOn(map) {
  const ends = { start: { x: 0, y: 0 }, goals: [{ x: map.width - 1, y: map.height - 1 }] };
  return { ...firstScene(), board: new Board(dataOf(map)), ...ends };
}

function randomGrid(side, costOfCell, layout?) {
  const rows = Array.from({ length: side }, () => Array.from({ length: side }, costOfCell));
  return Grid.fromRows(rows, { cost: (cost) => cost, layout });
}

describe('version 1 samples, which every release must open', () => {
  it('a grid', async () => {
    const { scene, view } = await readScene(sample('v1-grid.scene.json'), 'grid');
    expect([view, scene.name, ...scene.board.cells]).toEqual(['compare', 'Ford', 1, Infinity, 1, 1, 0.5, 3, 1, 1, 1]);
    expect(scene).toMatchObject({
      goals: [
        { x: 2, y: 0 },
        { x: 2, y: 2 },
      ],
      method: { algorithm: 'astar', heuristic: 'euclidean', weight: 1.5 },
      rival: { algorithm: 'bfs' },
      movement: { diagonal: 'never', size: 1, smooth: true },
      puzzle: { tiles: [1, 2, 3, 4, 5, 6, 0, 7, 8], algorithm: 'idastar', heuristic: 'misplaced' },
      game: { agents: 250, field: false, shut: [0, 5] },
      roads: {
        file: 'town.geojson',
        profile: 'bike',
        ends: [
          { x: 0.01, y: 0.02 },
          { x: 0.04, y: 0.01 },
        ],
      },
    });
    expect(costOf(scene)).toBe(3.5);
  });

  it('hexagons with more than 256 costs', async () => {
    const { board } = (await readScene(sample('v1-hexagons.scene.json'), 'hexagons')).scene;
    expect([board.layout, board.width, board.height]).toEqual(['flat-even', 20, 15]);
    expect([...board.cells]).toEqual(Array.from({ length: 300 }, (_, cell) => cell + 1));
  });

  it('a link to a step in a maze', async () => {
    const { scene, view, step } = await readLink(sample('v1-maze.link.txt').trim());
    expect([view, step, scene.cartesian, costOf(scene)]).toEqual(['steps', 6, true, 8]);
    expect(dataOf(mapOf(scene.board))).toEqual(EXAMPLES.textbook().data);
  });

  // Spelt out, because the reader takes its lists from the page's controls, which are free to change.
  it('every name and bound that a field may hold', async () => {
    const saved = JSON.parse(sample('v1-grid.scene.json'));
    const words = (text) => text.split(' ');
    const allowed = {
      view: words('map steps compare game roads puzzle'),
      watch: words('solution search'),
      shade: [true, false],
      'method.algorithm': words(
        'astar dijkstra jps bidirectional any-angle greedy bfs dfs cheapest-dfs local-best-first idastar auto',
      ),
      'method.heuristic': words('default manhattan octile euclidean chebyshev zero'),
      'method.weight': [1, 5],
      'movement.diagonal': words('never no-obstacles at-most-one always'),
      'movement.size': [1, 5],
      'puzzle.algorithm': words('astar idastar greedy bfs'),
      'puzzle.heuristic': words('misplaced manhattan linear-conflict'),
      'game.agents': [1, 2000],
      'roads.profile': words('car bike foot'),
      'map.layout': words('pointy flat staggered-rows staggered-columns').flatMap((kind) => [
        `${kind}-odd`,
        `${kind}-even`,
      ]),
    };
    for (const [path, values] of Object.entries(allowed)) {
      const [field, part] = path.split('.');
      for (const value of values) {
        const scene = { ...saved, [field]: part ? { ...saved[field], [part]: value } : value };
        const visit = await readScene(JSON.stringify({ ...scene, fromALaterRelease: 1 }), path);
        expect(JSON.parse(writeScene(visit))).toEqual(scene);
      }
    }
  });

  it('doors by their numbers, and places in the town', async () => {
    expect(new Arena().doors.map(([{ x, y }]) => `${x},${y}`).join(' ')).toBe(
      '14,2 28,2 42,2 7,12 14,18 21,12 28,18 35,12 42,18 49,12 5,24 14,28 19,24 28,28 33,24 42,28 47,24',
    );
    const { roads } = (await readScene(sample('v1-grid.scene.json'), 'grid')).scene;
    const [from, to] = roads.ends.map(({ x, y }) => [x, y]);
    const streets = RoadNetwork.fromGeoJSON(town(), { profile: 'foot' });
    expect(streets.route(from, to).properties.distance).toBeCloseTo(4015, -1);
  });
});

it('brings back every kind of map exactly, from a file and from a link', async () => {
  const dice = new Dice(1);
  const maps = [
    generateMaze(9, 7, { loops: 0.2 }).map,
    randomGrid(20, () => dice.fraction() + 1e-9),
    ...SHIFTED_LAYOUTS.map((layout) => randomGrid(5, () => dice.pick([1, 0.1, Infinity]), layout)),
  ];
  for (const map of maps) {
    const visit = { scene: sceneOn(map), view: 'steps', step: 3 };
    const text = writeScene(visit);
    for (const back of [await readScene(text, 'file'), await readLink(writeLink(visit))]) {
      expect(back.scene.board.data).toEqual(visit.scene.board.data);
      expect(JSON.parse(writeScene(back))).toEqual(JSON.parse(text));
    }
  }
});

describe('a scene with portals and wrap', () => {
  const portals = [{ from: { x: 1, y: 0 }, to: { x: 8, y: 4 }, cost: 0.5 }];
  const plain = { ...sceneOn(new Grid(9, 9)), goals: [{ x: 0, y: 4 }] };
  const scene = { ...plain, links: { portals, wrap: 'x' } } as const;

  it('keeps them in a link', async () => {
    const back = await readLink(writeLink({ scene, view: 'map' }));
    expect([back.scene.links, costOf(back.scene)]).toEqual([scene.links, 2.5]);
  });

  it('is version 2, so that a reader of version 1 refuses it instead of dropping them', () => {
    const versions = [plain, scene].map((each) => JSON.parse(writeScene({ scene: each, view: 'map' })).version);
    expect(versions).toEqual([1, 2]);
  });

  it('gives code that finds the same cost', async () => {
    project.write('linked.mjs', searchCode(scene, [scene.method]).text);
    expect(await project.run('node linked.mjs')).toMatch(/^2\.5 /);
  });
});

it('has a built-in textbook maze that is the one in the textbook’s file', () => {
  expect(EXAMPLES.textbook().data).toEqual(dataOf(readMap(readFileSync(fixture('textbook-maze.txt'))).map));
});

describe('refusals', () => {
  const good = () => JSON.parse(sample('v1-grid.scene.json'));
  const withMap = (patch) => ({ map: { ...good().map, ...patch } });

  it.each([
    [{ version: 3, map: 'anything' }, 'is a version 3 scene, and this playground reads up to version 2'],
    [{ portals: [{ from: { x: 0, y: 0 }, to: { x: 0, y: 3 }, cost: 1 }] }, '(0, 3) is off its 3 x 3 map'],
    [{ portals: [{ from: { x: 0, y: 0 }, to: { x: 0, y: 2 }, cost: -1 }] }, 'at portals.0.cost'],
    [{ wrap: 'z' }, 'at wrap'],
    [{ wrap: 'y', ...withMap({ layout: 'pointy-odd' }) }, 'an odd number of shifted lines'],
    [{ wrap: 'x', ...withMap({ kind: 'maze', values: [0, 0, 0, 0] }) }, 'a maze cannot have portals or wrap'],
    [{ format: 'other' }, 'at format'],
    [{ start: { x: 3, y: 0 } }, '(3, 0) is off its 3 x 3 map'],
    [{ method: { algorithm: 'magic' } }, 'at method.algorithm'],
    [{ puzzle: { ...good().puzzle, tiles: [1, 1, 3, 4, 5, 6, 0, 7, 8] } }, 'each of 0 to 8 once'],
    [withMap({ width: 4 }), 'its cells are not a 4 x 3 map'],
    [withMap({ width: 1e6, height: 1e6 }), 'The playground shows up to'],
    [withMap({ cells: packed(Buffer.alloc(1e8)) }), 'its cells are not a 3 x 3 map'],
    [withMap({ values: [1] }), 'cell 1 has no value'],
    [withMap({ values: [1, null, 0, 3] }), 'a cell of a grid cannot be 0'],
    [withMap({ kind: 'maze' }), 'a cell of a maze cannot be Infinity'],
    [withMap({ kind: 'maze', values: [0, 2, 0, 0] }), 'seen from one side only'],
  ])('names the problem with a scene, case %#', async (patch, message) => {
    await expect(readScene(JSON.stringify({ ...good(), ...patch }), 'a.json')).rejects.toThrow(message);
  });

  it('refuses oversized links, however small they pack', async () => {
    await expect(readLink(`#scene=${packed(Buffer.alloc(2 ** 26 + 1))}`)).rejects.toThrow('past the limit of 64 MiB');
    await expect(readLink(`#scene=${'A'.repeat(100_000)}`)).rejects.toThrow('past the limit of 100000');
    const dice = new Dice(2);
    const scene = sceneOn(randomGrid(120, () => dice.fraction() + 1));
    expect(() => writeLink({ scene, view: 'map' })).toThrow('Share a scene file instead');
  });

  it('never takes a cut or altered link for another scene', async () => {
    const link = sample('v1-maze.link.txt').trim();
    const original = inflateSync(Buffer.from(link.slice('#scene='.length), 'base64url')).toString();
    for (let at = '#scene='.length; at < link.length; at += 3) {
      await expect(readLink(link.slice(0, at))).rejects.toThrow(WayfastError);
      const altered = `${link.slice(0, at)}${link[at] === 'x' ? 'y' : 'x'}${link.slice(at + 1)}`;
      const outcome = await readLink(altered).then(writeScene, (error) => error);
      if (!(outcome instanceof WayfastError)) expect(JSON.parse(outcome)).toEqual(JSON.parse(original));
    }
  });
});

it('writes code that gives the page’s cost on each kind of map', async () => {
  const dice = new Dice(3);
  const maps = [
    generateMaze(6, 5).map,
    randomGrid(6, () => dice.pick([1, 4]), 'pointy-odd'),
    randomGrid(6, () => dice.pick([0.25, 12]), 'staggered-rows-even'),
  ];
  for (const scene of maps.map(sceneOn)) {
    project.write('code.js', searchCode(scene, [scene.method]).text);
    expect(Number.parseFloat(await project.run('node code.js'))).toBe(costOf(scene));
  }
});
