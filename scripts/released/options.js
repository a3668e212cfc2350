/** Lists the options and values that a built package accepts when it runs. Its types alone could promise more. */

const AT = { x: 0, y: 0 };
const ON_ROAD = [0, 0];
const ROAD = { type: 'LineString', coordinates: [ON_ROAD, [0.001, 0]] };
const FLOOR = { positions: [0, 0, 0, 0, 0, 4, 4, 0, 0] };
const SPACE = { start: 0, isGoal: () => true, successors: () => [], heuristic: () => 0 };

/** A call for each argument that takes options, by its path in the types. A new function needs a row here. */
function callsOf({
  wayfast,
  'wayfast/formats': formats,
  'wayfast/roads': roads,
  'wayfast/mesh': mesh,
  'wayfast/node': node,
}) {
  const grid = () => new wayfast.Grid(2, 2);
  const finder = () => wayfast.createFinder(grid());
  const network = () => roads.RoadNetwork.fromGeoJSON(ROAD);
  return {
    'wayfast Graph.fromEdges(2)': (options) => wayfast.Graph.fromEdges([], options),
    'wayfast Grid(3)': (options) => new wayfast.Grid(2, 2, options),
    'wayfast Grid.fromRows(2)': (options) => wayfast.Grid.fromRows([[0]], options),
    'wayfast Grid.fromText(2)': (options) => wayfast.Grid.fromText('.', options),
    'wayfast type Grid.addPortal(3)': (options) => grid().addPortal(AT, AT, options),
    'wayfast checkHeuristic(2)': (options) => wayfast.checkHeuristic(SPACE, options),
    'wayfast createAgents(2)': (options) => wayfast.createAgents(grid(), options),
    'wayfast createAgents().add(2)': (options) => wayfast.createAgents(grid()).add({ x: 1, y: 1 }, options),
    'wayfast createAgents().add().follow(2)': (options) => {
      const agents = wayfast.createAgents(grid());
      agents.add(AT).follow(agents.add(AT), options);
    },
    'wayfast createAgents().add().moveTo(2)': (options) => wayfast.createAgents(grid()).add(AT).moveTo(AT, options),
    'wayfast createAgents().moveGroup(3)': (options) => wayfast.createAgents(grid()).moveGroup([], AT, options),
    'wayfast createFinder(2)': (options) => wayfast.createFinder(grid(), options),
    'wayfast createFinder().cost(3)': (options) => finder().cost(AT, AT, options),
    'wayfast createFinder().find(3)': (options) => finder().find(AT, AT, options),
    'wayfast createFinder().findAsync(3)': (options) => finder().findAsync(AT, AT, options),
    'wayfast createFinder().start(3)': (options) => finder().start(AT, AT, options),
    'wayfast createFinder().start().advance(1)': (options) => finder().start(AT, AT).advance(options),
    'wayfast findPath(4)': (options) => wayfast.findPath(grid(), AT, AT, options),
    'wayfast findPaths(4)': (options) => wayfast.findPaths(grid(), AT, AT, options),
    'wayfast flowField(3)': (options) => wayfast.flowField(grid(), AT, options),
    'wayfast generateCave(3)': (options) => wayfast.generateCave(12, 12, options),
    'wayfast generateMaze(3)': (options) => wayfast.generateMaze(2, 2, options),
    'wayfast generateRooms(3)': (options) => wayfast.generateRooms(12, 12, options),
    'wayfast isWalkable(3)': (options) => wayfast.isWalkable(grid(), [AT], options),
    'wayfast movementRange(4)': (options) => wayfast.movementRange(grid(), AT, 1, options),
    'wayfast prepare(2)': (options) => wayfast.prepare(grid(), options),
    'wayfast search(2)': (options) => wayfast.search(SPACE, options),
    'wayfast solvePuzzle(2)': (options) => wayfast.solvePuzzle([1, 2, 3, 4, 5, 6, 7, 8, 0], options),
    'wayfast/formats readEstimates(3)': (options) => formats.readEstimates('', wayfast.Graph.fromEdges([]), options),
    'wayfast/formats readMap(2)': (options) => formats.readMap('S.G', options),
    'wayfast/formats readScenario(2)': (options) => formats.readScenario('version 1\n', options),
    'wayfast/formats writeMap(2)': (options) => formats.writeMap(grid(), options),
    'wayfast/mesh NavMesh.fromGrid(2)': (options) => mesh.NavMesh.fromGrid(grid(), options),
    'wayfast/mesh NavMesh.fromPolygons(2)': (options) => mesh.NavMesh.fromPolygons({ walkable: [] }, options),
    'wayfast/mesh bakeNavMesh(2)': (options) => mesh.bakeNavMesh(FLOOR, options),
    'wayfast/mesh readMesh(2)': (options) => mesh.readMesh('mesh 3 0 0', options),
    'wayfast/mesh readObj(2)': (options) => mesh.readObj('v 0 0 0\nf 1 1 1', options),
    'wayfast/node createPool(2)': async (options) =>
      (await node.createPool(grid(), { workers: 1, ...options })).close(),
    'wayfast/node loadMap(2)': (options) => node.loadMap(new URL(import.meta.url), options),
    'wayfast/roads RoadNetwork.fromGeoJSON(2)': (options) => roads.RoadNetwork.fromGeoJSON(ROAD, options),
    'wayfast/roads readRoads(2)': (options) => roads.readRoads(JSON.stringify(ROAD), options),
    'wayfast/roads type RoadNetwork.isochrones(3)': (options) => network().isochrones(ON_ROAD, [1], options),
    'wayfast/roads type RoadNetwork.table(3)': (options) => network().table([ON_ROAD], [ON_ROAD], options),
    'wayfast/roads type RoadNetwork.trip(2)': (options) => network().trip([ON_ROAD], options),
    'wayfast/roads type RoadNetwork.matrix(3)': (options) => network().matrix([ON_ROAD], [ON_ROAD], options),
    'wayfast/roads type RoadNetwork.prepare(1)': (options) => network().prepare(options),
    'wayfast/roads type RoadNetwork.route(3)': (options) => network().route(ON_ROAD, ON_ROAD, options),
    'wayfast/roads type RoadNetwork.snap(2)': (options) => network().snap(ON_ROAD, options),
  };
}

/** Tries each option that `types` declares, and each of its values. `modules` holds each entry point's exports. */
export async function optionSurface(modules, types) {
  const surface = new Map();
  for (const [argument, call] of Object.entries(callsOf(modules))) {
    for (const [path, values] of types) {
      const name = path.slice(argument.length + 1);
      if (!path.startsWith(`${argument}.`) || !/^\w+$/.test(name)) continue;
      if (!(await accepts(call, { [name]: undefined }))) continue;
      const accepted = new Set();
      for (const value of values) if (await accepts(call, { [name]: value })) accepted.add(value);
      surface.set(`accepted by ${path}`, accepted);
    }
  }
  return surface;
}

/** Other errors are about the sample input, which cannot suit every option. */
async function accepts(call, options) {
  try {
    await call(options);
    return true;
  } catch (error) {
    return error.name === 'WayfastError' && error.code !== 'unknown-option' && error.code !== 'invalid-option';
  }
}
