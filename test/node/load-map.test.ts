import { mkdirSync, mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, expect, it } from 'vitest';
import { loadMap } from 'wayfast/node';
import { rowsOf, TMX_TILES, tmx, tmxLayer } from '../formats/support.js';

const folder = mkdtempSync(join(tmpdir(), 'wayfast-'));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name, content) {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

const mapUsing = (tileset) => tmx(`<tileset firstgid="1" source="${tileset}"/>${tmxLayer('A', [1, 2, 1, 1, 1, 3])}`);

it('reads a path or a URL, with the files beside it', async () => {
  saved('art/tiles.tsx', `<tileset>${TMX_TILES}</tileset>`);
  const path = saved('maps/my level.tmx', mapUsing('../art/tiles.tsx'));
  for (const place of [path, pathToFileURL(path)]) expect(rowsOf((await loadMap(place)).map)).toEqual(['.#.', '..5']);
});

it('names the file in messages', async () => {
  const path = saved('bad.txt', '..\n.%');
  await expect(loadMap(path)).rejects.toThrow(`${path}, line 2, column 2`);
});

it.each([
  [() => join(folder, 'absent.txt'), /absent\.txt: there is no such file/],
  [() => folder, /this is a folder/],
  [() => saved('b.tmx', mapUsing('.')), /the tileset "\." is missing/],
  [() => 7, /a path or a file: URL, not 7/],
])('says why a file cannot be read (%#)', async (place, message) => {
  await expect(loadMap(place())).rejects.toMatchObject({
    code: 'unreadable-file',
    message: expect.stringMatching(message),
  });
});

it('refuses a file past the limit', async () => {
  const path = saved('huge.txt', '');
  truncateSync(path, 2 ** 28 + 1);
  await expect(loadMap(path)).rejects.toMatchObject({ code: 'too-large', message: expect.stringContaining('256 MiB') });
});
