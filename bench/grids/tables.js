import { geometricMean, printTable, progress } from '../support/index.js';

const ratio = (slower, faster) => (times) => times[slower] / times[faster];
const field = (name) => (times) => times[name];

/** For each contest of `contests.js`, its table's title and columns. */
const TABLES = {
  jumpPoints: [
    "8-way, the default against pathfinding's jump point finder (µs a query)",
    {
      pathfinding: field('peer'),
      'Every cell': field('cells'),
      'Times as fast': ratio('peer', 'cells'),
      Waypoints: field('waypoints'),
      'Times as fast ': ratio('peer', 'waypoints'),
      'First query, ms': field('firstMilliseconds'),
    },
  ],
  aStar: [
    "8-way, astar against pathfinding's A* (µs a query)",
    { pathfinding: field('peer'), Wayfast: field('wayfast'), 'Times as fast': ratio('peer', 'wayfast') },
  ],
  fourWay: [
    '4-way, the default against l1-path-finder (µs a query)',
    {
      'l1-path-finder': field('peer'),
      Wayfast: field('wayfast'),
      'Times as fast': ratio('peer', 'wayfast'),
      'Its set-up, ms': field('peerSetUpMilliseconds'),
      'Our set-up, ms': field('setUpMilliseconds'),
      'Times as fast ': ratio('peerSetUpMilliseconds', 'setUpMilliseconds'),
    },
  ],
  terrain: [
    '8-way over patches of terrain, the default against easystarjs (µs a query)',
    {
      easystarjs: field('peer'),
      Wayfast: field('wayfast'),
      'Times as fast': ratio('peer', 'wayfast'),
      'Its answers not shortest': (times) => `${Math.round(100 * times.peerNotShortest)}%`,
    },
  ],
};

/** Prints a row for each map, and the geometric mean of each column of numbers. */
export async function printByMap(title, columns, maps, measure) {
  const rows = [];
  for (const map of maps) {
    progress(map.name);
    const times = await measure(map);
    rows.push([map.name, ...Object.values(columns).map((column) => column(times))]);
  }
  const means = rows[0].map((first, column) =>
    typeof first === 'number' ? geometricMean(rows.map((row) => row[column])) : '',
  );
  printTable(title, ['Map', ...Object.keys(columns)], [...rows, ['Geometric mean', ...means.slice(1)]]);
}

export function printContest(name, maps, measure) {
  return printByMap(...TABLES[name], maps, measure);
}
