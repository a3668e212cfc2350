import { readDot } from './graphs/dot.js';
import { decodeJpeg, readJpeg } from './pictures/jpeg.js';
import { readRos } from './pictures/ros.js';
import { LIGHT_READERS, openFile, readWith } from './readers.js';
import type { Source } from './source.js';
import type { LoadedMap, ReadMapOptions } from './types.js';

/**
 * Reads a map in any supported format, and recognises which it is. Text must be UTF-8.
 * @param input - The file's content, gzipped or not. At most 256 MiB, and less for some formats.
 * @param options - The file's name, and how to read it.
 */
export function readMap(input: Uint8Array | ArrayBuffer | string, options: ReadMapOptions = {}): LoadedMap {
  const { source, format } = openFile(input, options);
  const readers = { ...LIGHT_READERS, dot: readDot, jpeg: readJpeg, ros: (file: Source) => readRos(file, decodeJpeg) };
  return readWith(readers[format], source, format);
}
