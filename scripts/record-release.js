/** `npm run api:release -- N [PACKAGE]` records the surface of this project, or of a built copy, as release N's. */
import { resolve } from 'node:path';
import { buildLibrary, install, root, userFolder } from './steps.js';

const [number = '', folder] = process.argv.slice(2);
if (!/^\d+$/.test(number)) {
  console.error('Give the number of the release: npm run api:release -- 2');
  process.exit(2);
}

install();
if (folder === undefined) buildLibrary();
const { recordRelease } = await import('./released/surface.js');
await recordRelease(number, folder === undefined ? root : resolve(userFolder, folder));
