/** The import rules. test/package/import-rules.test.ts shows each of them failing. */

/** A folder may import those before it, never those after. */
const LAYERS = [
  'core',
  'io',
  'search',
  'grid',
  'maze',
  'graph',
  'prepared',
  'paths',
  'agents',
  'roads',
  'puzzles',
  'formats',
  'mesh',
  'render',
  'compat',
  'node',
  'cli',
];

const MAIN_ENTRY = '^src/index\\.ts$';
const OTHER_ENTRIES = '^src/(formats|roads|mesh|node|compat/[^/]+)/index\\.ts$';
/** Lists of names and of which options combine, which are shared but not exported. */
const NAME_LISTS = '^src/[^/]+/names\\.ts$';
/** `wayfast/formats` without its large decoders. */
const LAZY_FORMATS = '^src/formats/lazy\\.ts$';
/** Only `wayfast serve` starts it, so it is not exported. */
const ROAD_SERVER = '^src/node/road-server\\.ts$';
const BEHIND_MAIN_ENTRY = '^src/(core|search|grid|maze|graph|prepared|paths|agents|puzzles)/';

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    forbid('no-circle', {}, { circular: true }),
    forbid('no-unresolved-import', {}, { couldNotResolve: true }),
    ...LAYERS.slice(0, -1).map((layer, index) =>
      forbid('no-later-layer', { path: `^src/${layer}/` }, { path: `^src/(${LAYERS.slice(index + 1).join('|')})/` }),
    ),
    forbid('no-folder-outside-the-layers', { path: `^src/(?!(${LAYERS.join('|')})/)[^/]+/` }, {}),
    forbid('no-source-from-outside', { path: '^src/' }, { path: '^(playground|examples|bench|test|scripts)/' }),
    forbid('no-own-entry-point', { path: BEHIND_MAIN_ENTRY }, { path: MAIN_ENTRY }),
    forbid(
      'no-node-in-browser-code',
      { path: '^(src|playground)/', pathNot: ['^src/(node|cli)/', '^playground/vite\\.config'] },
      { dependencyTypes: ['core'] },
    ),
    forbid(
      'no-third-party-in-main-entry',
      { path: [MAIN_ENTRY, BEHIND_MAIN_ENTRY] },
      { pathNot: [BEHIND_MAIN_ENTRY, MAIN_ENTRY] },
    ),
    forbid(
      'no-undeclared-package',
      { path: '^src/' },
      { path: 'node_modules/', dependencyTypesNot: ['npm', 'type-only'] },
    ),
    forbid(
      'public-api-only',
      { path: ['^src/(cli|compat)/', '^(playground|examples)/'] },
      {
        path: '^src/',
        pathNot: [MAIN_ENTRY, OTHER_ENTRIES, NAME_LISTS, LAZY_FORMATS, ROAD_SERVER, '^src/(io|render|cli|compat)/'],
      },
    ),
  ],
  options: {
    // By its own name the package resolves through its exports, to dist, so only the entry points can be reached.
    doNotFollow: { path: ['node_modules', '^dist/'] },
    tsPreCompilationDeps: true,
    preserveSymlinks: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'require', 'node', 'default'] },
  },
};
