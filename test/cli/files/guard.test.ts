/** Redirection needs a process of its own, which runs the built command: run these tests with npm test. */
import { spawnSync } from 'node:child_process';
import { closeSync, linkSync, lstatSync, mkdirSync, openSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { writeWhole } from '../../../src/cli/files/write.js';
import { ldtk, ldtkLayer, tmx, tmxLayer } from '../../formats/support.js';
import { at, line } from '../../roads/maps.js';
import { scratch, wayfast } from '../run.js';

const MAIN = fileURLToPath(new URL('../../../dist/cli/main.js', import.meta.url));
const CELLS = [0, 1, 0, 0, 0, 0];
const FILES = {
  'a.txt': 'S..\n..G\n',
  'g.gr': 'p sp 2 1\na 1 2 5\n',
  'g.co': 'p aux sp co 2\nv 1 0 0\nv 2 4 3\n',
  'map.tmx': tmx(
    `<tileset firstgid="1" source="tiles.tsx"/>${tmxLayer('Collision', CELLS)}` +
      '<objectgroup><object template="door.tx" x="1" y="1"/></objectgroup>',
  ),
  'tiles.tsx': '<tileset name="tiles" tilewidth="16" tileheight="16" tilecount="1"/>',
  'door.tx': '<template><object name="door"/></template>',
  'world.ldtk': ldtk([{ identifier: 'Top', layerInstances: null, externalRelPath: 'Top.ldtkl' }]),
  'Top.ldtkl': JSON.stringify({ identifier: 'Top', layerInstances: [ldtkLayer('Ground', CELLS)] }),
  'b.map': 'type octile\nheight 1\nwidth 2\nmap\n..\n',
  'b.map.scen': 'version 1\n0\tb.map\t2\t1\t0\t0\t1\t0\t1\n',
  'queries.csv': '0,0,1,1\n',
  'town.geojson': JSON.stringify(line([at(0, 0), at(1, 0)])),
  'other.svg': 'old',
};

/** The files above, with links to some of them. */
function folder() {
  const path = scratch(FILES);
  symlinkSync('a.txt', path('soft.txt'));
  linkSync(path('a.txt'), path('hard.txt'));
  symlinkSync('town.geojson', path('town.svg'));
  symlinkSync('new.svg', path('dangling.svg'));
  mkdirSync(path('one/two'), { recursive: true });
  symlinkSync('one/two', path('deep'));
  symlinkSync('.', path('here'));
  return path;
}

function contentsOf(path: (name?: string) => string) {
  return readdirSync(path()).map((name) => [name, lstatSync(path(name)).isFile() && readFileSync(path(name), 'utf8')]);
}

/** Runs a command line in a folder. It may end in `< FILE` and `>> FILE`. */
function shell(path: (name?: string) => string, commandLine: string) {
  const [, args, input, output] = /^(.*?)(?: < (\S+))?(?: >> (\S+))?$/.exec(commandLine) ?? [];
  const files = [input && openSync(path(input), 'r'), output && openSync(path(output), 'a')];
  const stdio = [files[0] || 'ignore', files[1] || 'pipe', 'pipe'] as const;
  const outcome = spawnSync(process.execPath, [MAIN, ...args.split(' ')], {
    cwd: path(),
    stdio: [...stdio],
    encoding: 'utf8',
  });
  for (const file of files) if (file) closeSync(file);
  return outcome;
}

describe('an output that is also an input', () => {
  it.each([
    ['prepare a.txt -o a.txt', 'a.txt'],
    ['prepare a.txt -o ./one/../a.txt', 'a.txt'],
    ['prepare a.txt -o here/a.txt', 'a.txt'],
    ['prepare a.txt -o deep/../../a.txt', 'a.txt'],
    ['prepare a.txt -o soft.txt', 'a.txt'],
    ['prepare soft.txt -o a.txt', 'soft.txt'],
    ['prepare a.txt -o hard.txt', 'a.txt'],
    ['prepare g.gr -o g.co', 'g.co'],
    ['prepare map.tmx -o tiles.tsx', 'tiles.tsx'],
    ['prepare map.tmx -o door.tx', 'door.tx'],
    ['prepare world.ldtk -o Top.ldtkl', 'Top.ldtkl'],
    ['prepare town.geojson -o town.geojson', 'town.geojson'],
    ['prepare - -o a.txt < a.txt', 'the file on standard input'],
    ['prepare /dev/stdin -o a.txt < a.txt', '/dev/stdin'],
    ['prepare - --profile foot -o town.geojson < town.geojson', 'the file on standard input'],
    ['route town.geojson --from 0,0 --to 0,0 -o town.svg', 'town.geojson'],
    ['solve g.gr --from 1 --to 2 -o other.svg --trace-out g.co --trace-format dot', 'g.co'],
    ['solve a.txt >> a.txt', 'a.txt'],
    ['solve - < a.txt >> hard.txt', 'the file on standard input'],
    ['compare a.txt >> a.txt', 'a.txt'],
    ['scen b.map.scen >> b.map', 'b.map'],
    ['scen b.map.scen >> b.map.scen', 'b.map.scen'],
    ['batch a.txt queries.csv >> queries.csv', 'queries.csv'],
    ['batch a.txt - < queries.csv >> queries.csv', 'the file on standard input'],
    ['play map.tmx --port 0 >> tiles.tsx', 'tiles.tsx'],
    ['prepare a.txt -o /dev/stdout >> a.txt', 'a.txt'],
  ])('%s is refused, and changes nothing', (commandLine, input) => {
    const path = folder();
    const before = contentsOf(path);
    const { status, stderr } = shell(path, commandLine);
    expect([status, stderr]).toEqual([2, expect.stringMatching(/^wayfast: Cannot write [^\n]*\n$/)]);
    expect(stderr).toContain(`${input}, which this command reads`);
    expect(contentsOf(path)).toEqual(before);
  });

  it('is refused before the map is read', () => {
    expect(shell(folder(), 'batch missing.txt queries.csv >> queries.csv').stderr).toContain(
      'would change queries.csv',
    );
  });

  it('is refused even when no flag names it', async () => {
    const path = folder();
    await wayfast(['solve', path('a.txt')]);
    await expect(writeWhole(path('hard.txt'), 'x')).rejects.toThrow('which this command reads');
    expect(readFileSync(path('hard.txt'), 'utf8')).toBe(FILES['a.txt']);
  });
});

it.each([
  'solve a.txt -o new.svg --trace-format dot --trace-out here/new.svg',
  'solve a.txt -o new.svg --trace-format dot --trace-out dangling.svg',
  'solve a.txt -o other.svg --trace-format dot --trace-out ./other.svg',
  'solve a.txt -o other.svg >> other.svg',
])('refuses two outputs in one file: %s', (commandLine) => {
  const path = folder();
  const before = contentsOf(path);
  const { status, stderr } = shell(path, commandLine);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/--out \w+\.svg and .* are the same file/)]);
  expect(contentsOf(path)).toEqual(before);
});

describe('an output that is no input', () => {
  it.each([
    ['prepare a.txt -o g.co', 'g.co'],
    ['generate --seed 1 -o a.txt < a.txt', 'a.txt'],
    ['generate --seed 1 -o soft.txt', 'a.txt'],
    ['generate --seed 1 -o /dev/stdout >> other.svg', 'other.svg'],
    ['solve a.txt >> other.svg', 'other.svg'],
  ] as const)('%s is written', (commandLine, output) => {
    const path = folder();
    expect(shell(path, commandLine).status).toBe(0);
    expect(readFileSync(path(output), 'utf8')).not.toBe(FILES[output]);
  });

  it('lands where the file system puts a name, not where its spelling suggests', () => {
    const path = folder();
    expect(shell(path, 'prepare a.txt -o deep/../a.txt').status).toBe(0);
    expect(shell(path, 'prepare a.txt -o deep/../a.txt').status).toBe(0);
    expect([readdirSync(path('one')), readFileSync(path('a.txt'), 'utf8')]).toEqual([['a.txt', 'two'], FILES['a.txt']]);
  });
});

describe('the name of an output', () => {
  const COMMANDS = [
    ['solve', '--out'],
    ['solve', '--trace-format', 'dot', '--trace-out'],
    ['prepare', '-', '--out'],
  ];
  const stdin = FILES['a.txt'];

  it.each([
    ['251 bytes', 'a'.repeat(247)],
    ['255 bytes', 'a'.repeat(251)],
    ['255 bytes of wide characters', `${'迷'.repeat(83)}ü`],
  ])('may have %s', async (_, stem) => {
    for (const command of COMMANDS) {
      const path = scratch();
      const args = [...command, relative('.', path(`${stem}.svg`))];
      // The second run replaces the first one's file.
      expect([(await wayfast(args, { stdin })).status, (await wayfast(args, { stdin })).status]).toEqual([0, 0]);
      expect(readdirSync(path())).toEqual([`${stem}.svg`]);
    }
  });

  it.each([
    [`${'a'.repeat(252)}.svg`, 'name too long'],
    [`${'迷'.repeat(84)}.svg`, 'name too long'],
    ['none/a.svg', 'no such file or directory'],
    ['a.txt/a.svg', 'not a directory'],
    ['loop.svg', 'too many symbolic links encountered'],
    ['new.svg/', 'it is a folder'],
    ['one', 'it is a folder'],
  ])('is refused if the file system will not take it (%#)', async (name, reason) => {
    const path = folder();
    symlinkSync('loop.svg', path('loop.svg'));
    const before = contentsOf(path);
    for (const command of [...COMMANDS, ['solve', '--out', path('first.svg'), '--trace-out']]) {
      expect(await wayfast([...command, path(name)], { stdin })).toEqual({
        status: 2,
        stdout: '',
        stderr: `wayfast: Cannot write ${path(name)}: ${reason}. Choose another name or folder.\n`,
      });
    }
    expect(contentsOf(path)).toEqual(before);
  });
});
