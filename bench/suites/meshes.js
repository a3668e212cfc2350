/**
 * Mesh queries against recast-navigation and navcat, and how building, memory and obstacles grow with the mesh.
 * Given a folder, it reads the Iron Harvest map from its `meshes`.
 */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as navcat from 'navcat';
import * as navcatBlocks from 'navcat/blocks';
import * as recast from 'recast-navigation';
import * as recastGenerators from 'recast-navigation/generators';
import { readScenario } from '../../dist/formats/index.js';
import { createFinder } from '../../dist/index.js';
import { NavMesh, readMesh } from '../../dist/mesh/index.js';
import {
  checkCost,
  evenlySpaced,
  pathLength,
  printTable,
  readArguments,
  retainedBytes,
  seededRandom,
  timeOnce,
  timeQueries,
  timeSideBySide,
} from '../support/index.js';

/** The peers bake their own meshes from ours, in cells of this size. */
const CELL = 0.2;
const BAKING = { maxSimplificationError: 1.3, minRegionArea: 8, mergeRegionArea: 20, detailSampleMaxError: 1 };
const REACH = 1;
/** A mesh of this many copies still learns as it is built. One of `COPIES` does not. */
const FEW_COPIES = 4;
const COPIES = 10;
const CRATES = 200;
const TIMED_PASSES = 2;

const square = ({ x, y }, half) =>
  [0, 1, 2, 3].map((at) => ({ x: x + (at % 3 ? half : -half), y: y + (at < 2 ? -half : half) }));

function ironHarvest(folder, count) {
  const file = join(folder, 'meshes/scene_mp_2p_01.mesh');
  const bytes = readFileSync(file);
  return { build: () => readMesh(bytes), queries: evenlySpaced(readScenario(readFileSync(`${file}.scen`)), count) };
}

function scatteredBoxes(count) {
  const random = seededRandom(1);
  const point = () => ({ x: 200 * random(), y: 200 * random() });
  const obstacles = Array.from({ length: 600 }, () => square(point(), 0.5 + 2 * random()));
  const build = () => NavMesh.fromPolygons({ walkable: [square({ x: 100, y: 100 }, 100)], obstacles });
  const mesh = build();
  const queries = Array.from({ length: count }, () => ({ from: mesh.nearest(point()), to: mesh.nearest(point()) }))
    .map((query) => ({ ...query, length: createFinder(mesh).cost(query.from, query.to) }))
    .filter(({ length }) => length < Infinity);
  return { build, queries };
}

function trianglesOf(mesh) {
  const positions = mesh
    .polygons()
    .flatMap((ring) => ring.slice(2).flatMap((corner, at) => [ring[0], corner, ring[at + 1]]))
    .flatMap(({ x, y }) => [x, 0, y]);
  return { positions, indices: Array.from({ length: positions.length / 3 }, (_, at) => at) };
}

async function detourOn({ positions, indices }) {
  await recast.init();
  const baked = recastGenerators.generateSoloNavMesh(positions, indices, {
    ...BAKING,
    cs: CELL,
    walkableRadius: 0,
    maxEdgeLen: 0,
  });
  const detour = new recast.NavMeshQuery(baked.navMesh, { maxNodes: 8192 });
  const detourOptions = { halfExtents: { x: REACH, y: REACH, z: REACH }, maxPathPolys: 1024 };
  const lifted = ({ x, y }) => ({ x, y: 0, z: y });
  return {
    run: ({ from, to }) => detour.computePath(lifted(from), lifted(to), detourOptions),
    pathOf: ({ path }) => path.map(({ x, z }) => [x, z]),
  };
}

function navcatOn({ positions, indices }) {
  const { navMesh } = navcatBlocks.generateSoloNavMesh(
    { positions, indices },
    {
      ...BAKING,
      cellSize: CELL,
      cellHeight: CELL,
      walkableRadiusVoxels: 0,
      walkableRadiusWorld: 0,
      walkableClimbVoxels: 2,
      walkableClimbWorld: 2 * CELL,
      walkableHeightVoxels: 10,
      walkableHeightWorld: 10 * CELL,
      walkableSlopeAngleDegrees: 45,
      borderSize: 0,
      maxEdgeLength: 0,
      maxVerticesPerPoly: 6,
      detailSampleDistance: 6 * CELL,
    },
  );
  return {
    run: ({ from, to }) =>
      navcat.findPath(
        navMesh,
        [from.x, 0, from.y],
        [to.x, 0, to.y],
        [REACH, REACH, REACH],
        navcat.DEFAULT_QUERY_FILTER,
      ),
    pathOf: ({ path }) => path.map(({ position: [x, , z] }) => [x, z]),
  };
}

async function compareQueries(mesh, queries) {
  const wayfastWith = (finder) => ({
    run: ({ from, to }) => finder.find(from, to),
    check: ({ cost }, { length }) => checkCost(cost, length, 'Wayfast', 1e-6 * length),
    pathOf: ({ path }) => path.map(({ x, y }) => [x, y]),
  });
  const contenders = {};
  const passes = [];
  // Each is timed as soon as it is built, or it would share the machine with what the next one's baking left to compile.
  const enter = (name, contender) => {
    contenders[name] = contender;
    const pass = () => {
      for (const query of queries) contender.run(query);
    };
    passes.push(Array.from({ length: TIMED_PASSES }, () => (1000 * timeOnce(pass).milliseconds) / queries.length));
  };
  enter('Wayfast', wayfastWith(createFinder(mesh)));
  // Like an edited mesh, a loaded one learns from its queries. It finds the code compiled by the row above.
  enter('Wayfast, from a saved mesh', wayfastWith(createFinder(readMesh(mesh.toBuffer()))));
  enter('recast-navigation', await detourOn(trianglesOf(mesh)));
  enter('navcat', navcatOn(trianglesOf(mesh)));
  const times = timeSideBySide(queries, contenders, 3000);
  const rows = Object.entries(contenders).map(([name, { run, pathOf }], index) => {
    const answers = queries.map((query) => ({ ...query, path: pathOf(run(query)) }));
    const arrivals = answers.filter(({ path, to }) => path.length > 0 && pathLength([path.at(-1), to]) <= REACH);
    const total = (lengthOf) => arrivals.reduce((sum, answer) => sum + lengthOf(answer), 0);
    const excess = total(({ path }) => pathLength(path)) / total(({ length }) => length) - 1;
    return [
      name,
      ...passes[index],
      times[name],
      times[name] / times.Wayfast,
      arrivals.length,
      `${(100 * excess + 1e-6).toFixed(1)}%`,
    ];
  });
  const headings = ['Library', 'First pass, µs', 'Second, µs', 'Warm, µs', 'Times Wayfast', 'Arrived', 'Too long'];
  printTable(`${queries.length} queries, with the path`, headings, rows);
}

const measured = [];

function measureGrowth(name, build, queries) {
  const { bytes, value: mesh } = retainedBytes(build);
  // Kept to the end, or the next row's memory would be less by what this one frees.
  measured.push(mesh);
  const milliseconds = timeQueries([0], { run: build }) / 1000;
  const finder = createFinder(mesh);
  const crates = evenlySpaced(queries, CRATES).map(({ from }) => square(from, 0.5));
  const [{ from }] = queries;
  // An edit takes effect in the next query, so one is timed with it.
  let last;
  const adding = timeQueries(crates, {
    setUp: () => mesh.removeObstacle(last) && finder.cost(from, from),
    run: (crate) => {
      last = mesh.addObstacle(crate);
      finder.cost(from, from);
    },
  });
  mesh.removeObstacle(last);
  const saved = mesh.toBuffer();
  const loading = timeQueries([saved], { run: (file) => readMesh(file) });
  return [name, mesh.polygons().length, milliseconds, bytes / 2 ** 20, loading / 1000, adding / 1000];
}

const { folder, queries: count = 2000 } = readArguments();
const { build, queries } = folder ? ironHarvest(folder, count) : scatteredBoxes(count);
await compareQueries(build(), queries);

const rings = build().polygons();
const copies = (length) =>
  Array.from({ length }, (_, copy) =>
    rings.map((ring) => ring.map(({ x, y }) => ({ x: x + 256 * (copy % 4), y: y + 256 * Math.floor(copy / 4) }))),
  ).flat();
const [one, few, many] = [1, FEW_COPIES, COPIES].map(copies);
printTable(
  'Building and editing',
  ['Source', 'Polygons', 'Build, ms', 'MiB', 'Load, ms', 'Add a crate, ms'],
  [
    measureGrowth(folder ? 'The .mesh file' : 'Boxes', build, queries),
    measureGrowth('Its polygons', () => NavMesh.fromPolygons({ walkable: one }), queries),
    measureGrowth(`${FEW_COPIES} copies of them`, () => NavMesh.fromPolygons({ walkable: few }), queries),
    measureGrowth(`${COPIES} copies of them`, () => NavMesh.fromPolygons({ walkable: many }), queries),
  ],
);
