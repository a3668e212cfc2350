/** Scenes, links and browser storage saved by each release's playground must open as they did then. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inflateSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { readLink, readScene, writeScene } from '../../playground/src/model/scene-file.js';
import { usePlayground } from '../playground/playground.js';
import { chromiumPath, eventually } from '../support/browser.js';
import { pageAnswers } from './page-answers.js';
import { RELEASES } from './releases.js';

const open = usePlayground();
const unpacked = (text) => inflateSync(Buffer.from(text, 'base64url'));

/** A scene's JSON with its cells unpacked, because the same cells may be compressed in many ways. */
function contentsOf(text) {
  const scene = JSON.parse(text);
  return { ...scene, map: { ...scene.map, cells: [...unpacked(scene.map.cells)] } };
}

describe.each(RELEASES)('the playground’s work saved by $name', ({ folder }) => {
  const textOf = (file) => readFileSync(join(folder, file), 'utf8').trim();
  const recorded = JSON.parse(textOf('page-answers.json'));
  const files = Object.keys(recorded);
  const scenes = files.filter((file) => file.endsWith('.scene.json'));
  const links = files.filter((file) => file.endsWith('.link.txt'));
  const stores = files.filter((file) => file.startsWith('storage/'));

  it('all has recorded answers', () => {
    const present = ['scenes', 'storage'].flatMap((kind) =>
      readdirSync(join(folder, kind)).map((name) => `${kind}/${name}`),
    );
    expect(present.sort()).toEqual([...scenes, ...links, ...stores].sort());
  });

  it.each(scenes)('%s loses nothing', async (file) => {
    expect(contentsOf(writeScene(await readScene(textOf(file), file)))).toMatchObject(contentsOf(textOf(file)));
  });

  it.each(links)('%s loses nothing', async (file) => {
    const saved = contentsOf(unpacked(textOf(file).slice('#scene='.length)));
    expect(contentsOf(writeScene(await readLink(textOf(file))))).toMatchObject(saved);
  });

  describe.skipIf(!chromiumPath)('in a browser', () => {
    const expectShown = (play, { titles, figures, selected }) =>
      eventually(() => pageAnswers(play.page)).toEqual({ titles, figures, selected: expect.arrayContaining(selected) });

    it.each(scenes)('%s shows the recorded answers', async (file) => {
      const play = await open({ reducedMotion: 'reduce' });
      await play.drop(join(folder, file));
      await expectShown(play, recorded[file]);
    });

    it.each(links)('%s shows the recorded answers', async (file) => {
      await expectShown(await open({ reducedMotion: 'reduce', hash: textOf(file) }), recorded[file]);
    });

    it.each(stores)('%s shows the recorded answers, in a new tab and in its own', async (file) => {
      const saved = JSON.parse(textOf(file));
      for (const kept of [{ sessionStorage: {} }, { localStorage: { ...saved.localStorage, 'wayfast.scene': '' } }]) {
        const play = await open();
        await play.page.evaluate(fillStorage, { ...saved, ...kept });
        await play.page.reload();
        await expectShown(play, recorded[file]);
        expect(await play.page.locator('html').getAttribute('data-theme')).toBe(recorded[file].theme);
      }
    });
  });
});

/** Runs in the page. */
async function fillStorage(saved) {
  Object.assign(localStorage, saved.localStorage);
  Object.assign(sessionStorage, saved.sessionStorage);
  const { database, store, entries } = saved.indexedDB;
  const opening = indexedDB.open(database);
  opening.onupgradeneeded = () => opening.result.createObjectStore(store);
  await new Promise((resolve) => opening.addEventListener('success', resolve));
  const transaction = opening.result.transaction(store, 'readwrite');
  for (const [key, source] of Object.entries(entries)) {
    const files = source.files.map(({ name, text }) => new File([text], name));
    transaction.objectStore(store).put({ ...source, files }, key);
  }
  await new Promise((resolve) => transaction.addEventListener('complete', resolve));
}
