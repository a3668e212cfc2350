import { expect, it } from 'vitest';
import { ldtk, ldtkLayer, tmx, tmxLayer } from '../../formats/support.js';
import { scratch, wayfast } from '../run.js';

const CELLS = [0, 1, 0, 0, 0, 0];
const NAMES = Array.from({ length: 30 }, (_, index) => `Room_${index}`);
const WORLD = ldtk(NAMES.map((identifier) => ({ identifier, layerInstances: [ldtkLayer('Ground', CELLS)] })));
const ENDS = ['--from', '0,0', '--to', '2,0'];

const choices = (flag: string, names: string[]) => `\nChoices for ${flag}: "${names.join('", "')}"\n`;

it.each([
  [[], 0],
  [['--level', 'Attic'], 2],
])('lists every level of a large project with %j', async (flags, status) => {
  expect(await wayfast(['solve', '-', ...ENDS, ...flags], { stdin: WORLD })).toMatchObject({
    status,
    stderr: expect.stringContaining(choices('--level', NAMES)),
  });
});

it('gives a long layer name whole, so that it can be chosen', async () => {
  const names = ['The layer whose name is much longer than forty characters', 'Other'];
  const stdin = tmx(names.map((name) => tmxLayer(name, CELLS)).join(''));
  expect((await wayfast(['solve', '-', ...ENDS], { stdin })).stderr).toContain(choices('--layer', names));
  expect((await wayfast(['solve', '-', ...ENDS, '--layer', names[0]], { stdin })).status).toBe(0);
});

it.each([
  [[], '--from'],
  [['--from', '0,0', '--to', 'Attic'], '--to'],
])('lists every named object with %j', async (flags, flag) => {
  const objects = NAMES.map((name) => `<object name="${name}" x="1" y="1"/>`).join('');
  const stdin = tmx(`${tmxLayer('Collision', CELLS)}<objectgroup>${objects}</objectgroup>`);
  expect((await wayfast(['solve', '-', ...flags], { stdin })).stderr).toContain(choices(flag, NAMES));
});

it("leaves a user's text as it is, even where it spells an option", async () => {
  const { stderr } = await wayfast(['solve', '-', '--from', 'maxCost'], { stdin: 'S.G' });
  expect(stderr).toContain('--from maxCost is not a point');
});

it.each([
  ['town.json', '{"type":"FeatureCollection","features":[]}', /wayfast route/],
  ['map.tmx', tmx('<tileset firstgid="1" source="none.tsx"/>'), /none\.tsx/],
])('suggests no flag where none would help: %s', async (name, content, message) => {
  const { stderr } = await wayfast(['solve', scratch({ [name]: content })(name)]);
  expect(stderr.split('\n')).toEqual([expect.stringMatching(message), '']);
});
