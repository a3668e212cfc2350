/** `wayfast/formats` for `loadMap`, the command line and the playground: a large decoder loads when a file needs it. */

import { hasPgmSignature } from './pictures/signatures.js';
import { type HeavyFormat, LIGHT_READERS, openFile, type Reader, readWith } from './readers.js';
import type { Source } from './source.js';
import type { LoadedMap, MapFormat, ReadMapOptions } from './types.js';

export { readEstimates, readEstimateTable } from './graphs/estimates.js';
export { readScenario } from './text/scenario.js';
export { writeMap } from './write-map.js';

const LOADERS: Record<HeavyFormat, (source: Source) => Promise<Reader>> = {
  dot: async () => (await import('./graphs/dot.js')).readDot,
  jpeg: async () => (await import('./pictures/jpeg.js')).readJpeg,
  ros: async (source) => {
    const { readRos } = await import('./pictures/ros.js');
    const namesJpeg = !hasPgmSignature(source.bytes ?? source.text) && /\.jpe?g\b/i.test(source.text);
    const jpeg = namesJpeg ? await import('./pictures/jpeg.js') : undefined;
    return (file) => readRos(file, jpeg?.decodeJpeg);
  },
};

function isHeavy(format: MapFormat): format is HeavyFormat {
  return format in LOADERS;
}

/** As `readMap`. */
export async function readMapLazily(input: Uint8Array | string, options: ReadMapOptions): Promise<LoadedMap> {
  const { source, format } = openFile(input, options);
  return readWith(isHeavy(format) ? await LOADERS[format](source) : LIGHT_READERS[format], source, format);
}
