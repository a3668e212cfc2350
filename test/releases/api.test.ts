/** Takes released things out of a copy of the built package, and expects the API check to name each of them. */
import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { root, Scratch } from '../support/project.js';

/** What goes, the files that it goes from, the text and its replacement, and what the check must then say. */
const REMOVALS: [string, RegExp, RegExp, string, string][] = [
  ['an entry point', /^package\.json$/, /"\.\/compat\/easystar":.*/g, '', 'entry wayfast/compat/easystar is gone'],
  ['a function', /^dist\/.*\.ts$/, /\breadScenario\b/g, 'other', 'wayfast/formats readScenario is gone'],
  ['an export', /^dist\/.*\.js$/, /\breadScenario\b/g, 'other', 'entry wayfast/formats has lost readScenario'],
  ['a type', /^dist\/.*\.ts$/, /\bRangeCell\b/g, 'Other', 'wayfast type RangeCell is gone'],
  ['a method', /^dist\/.*\.ts$/, /\boneWayAt\(/g, 'other(', 'wayfast type Grid.oneWayAt is gone'],
  ['a static method', /^dist\/.*\.ts$/, /static fromRows\b/g, 'static other', 'wayfast Grid.fromRows is gone'],
  ['a public member', /^dist\/.*\.ts$/, /readonly isPrepared/g, 'private $&', 'RoadNetwork.isPrepared is gone'],
  ['an argument', /^dist\/.*\.ts$/, /, present\?: boolean/g, '', 'wayfast type Maze.setWall(4) is gone'],
  ['a result’s field', /^dist\/.*\.ts$/, /\bnoRoute:/g, 'other:', 'wayfast type FrameReport.noRoute is gone'],
  ['an error code', /^dist\/.*\.ts$/, /\| 'stale-index'/g, '', 'wayfast type ErrorCode has lost stale-index'],
  ['a declared option', /^dist\/.*\.ts$/, /\bloops\?:/g, 'other?:', 'wayfast generateMaze(3).loops is gone'],
  ['a declared value', /^dist\/.*\.ts$/, /\| 'waypoints'/g, '', 'wayfast findPath(4).output has lost waypoints'],
  [
    'an option that is still declared',
    /^dist\/core\/options\.js$/,
    /\bturnCost:/g,
    'other:',
    'accepted by wayfast createFinder(2).turnCost is gone',
  ],
  [
    'a value that is still declared',
    /^dist\/core\/names\.js$/,
    /'at-most-one',/g,
    '',
    'accepted by wayfast prepare(2).diagonal has lost at-most-one',
  ],
  ['a command', /^dist\/cli\/.*\.js$/, /Command\('scen'\)/g, "Command('other')", 'command wayfast scen is gone'],
  ['a flag', /^dist\/cli\/.*\.js$/, /'--animate'/g, "'--other'", 'command wayfast solve --animate is gone'],
  ['a short flag', /^dist\/cli\/.*\.js$/, /'-o, --out/g, "'--out", 'command wayfast generate -o VALUE is gone'],
  [
    'a flag’s use alone',
    /^dist\/cli\/.*\.js$/,
    /'--loops \[\w+\]/g,
    "'--loops <n>",
    'command wayfast generate --loops is gone',
  ],
  ['a flag’s choice', /^dist\/cli\/.*\.js$/, /'cartesian'/g, "'other'", 'solve --coords VALUE has lost cartesian'],
  ['a word that a flag parses', /^dist\/cli\/.*\.js$/, /'all'/g, "'other'", 'solve --trace-lists VALUE has lost all'],
  ['an argument’s choice', /^dist\/cli\/.*\.js$/, /\brooms:/g, 'other:', 'generate argument 1 has lost rooms'],
];

/** Each run of the check loads the compiler and starts many pools. */
const PATIENCE_MS = 300_000;

/** The copy's `dist` is the thing under test, so its scripts must not build it again. */
const STEPS = `export const root = process.cwd();
export const userFolder = root;
export function install() {}
export function buildLibrary() {}`;

function copyOfProject() {
  const project = new Scratch();
  beforeAll(() => {
    for (const path of ['api', 'dist', 'scripts', 'package.json']) {
      cpSync(join(root, path), join(project.folder, path), { recursive: true });
    }
    symlinkSync(join(root, 'node_modules'), join(project.folder, 'node_modules'), 'junction');
    project.write('scripts/steps.js', STEPS);
  }, PATIENCE_MS);
  return project;
}

function replaceIn({ folder }: Scratch, files: RegExp, text: RegExp, replacement: string) {
  const built = readdirSync(join(folder, 'dist'), { recursive: true }).map((path) => `dist/${path}`);
  for (const path of ['package.json', ...built].filter((each) => files.test(each))) {
    writeFileSync(join(folder, path), readFileSync(join(folder, path), 'utf8').replace(text, replacement));
  }
}

const recordIn = (folder, number) => readFileSync(join(folder, `api/released/release-${number}.json`), 'utf8');

describe('npm run api', { timeout: PATIENCE_MS }, () => {
  const project = copyOfProject();
  let report: string;
  beforeAll(async () => {
    for (const [, files, text, replacement] of REMOVALS) replaceIn(project, files, text, replacement);
    report = await project.run('npm run -s api', { status: 1 });
  }, PATIENCE_MS);

  it.each(REMOVALS)('fails for the loss of %s', (_what, _files, _text, _replacement, said) => {
    expect(report).toContain(said);
  });

  it('names nothing that is still there', () => {
    expect(report).not.toMatch(/createAgents\(2\)|Graph\.fromEdges|solve --json|readScenario\(\)/);
  });

  it('cannot be made to pass by recording the release again', async () => {
    await project.run('npm run -s api:release -- 1', { status: 1 });
    expect(recordIn(project.folder, 1)).toBe(recordIn(root, 1));
  });
});

describe('the next release', { timeout: PATIENCE_MS }, () => {
  const project = copyOfProject();

  it('is recorded by one command, and what it added is then held too', async () => {
    replaceIn(project, /^dist\/index\.d\.ts$/, /$/, '\nexport type Added = 1;');
    await project.run('npm run -s api:release -- 99');
    replaceIn(project, /^dist\/index\.d\.ts$/, /export type Added.*/, '');
    expect(await project.run('node scripts/api.js', { status: 1 })).toBe(
      'release-99.json: wayfast type Added is gone.\n',
    );
  });
});
