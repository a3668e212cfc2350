/** A `File` is only a pointer to the disk, and cannot be read once its file has moved or changed. */
import { WayfastError } from 'wayfast';
import { DEFAULT_MAX_BYTES } from '../../../src/roads/names.js';
import type { NetworkSource } from '../model/network.js';

const FNV_BASIS = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/** The same source in the browser's own storage, with a fingerprint of its main file. */
export async function copyFiles(source: NetworkSource): Promise<NetworkSource> {
  const main = source.files.find(({ name }) => name === source.name) as File;
  if (main.size > DEFAULT_MAX_BYTES) {
    const problem = `${main.name} is past the limit of ${DEFAULT_MAX_BYTES / 1e9} GB for a road file.`;
    throw new WayfastError('too-large', `${problem} Use an extract of a smaller area.`);
  }
  // The browser's own digests take no stream, and are missing from a page served over plain HTTP.
  let hash = FNV_BASIS;
  const hashing = new TransformStream<Uint8Array, Uint8Array>({
    transform(bytes, output): void {
      for (let at = 0; at < bytes.length; at++) hash = Math.imul(hash ^ bytes[at], FNV_PRIME);
      output.enqueue(bytes);
    },
  });
  const copies = source.files.map(async (file) => {
    const bytes = file === main ? file.stream().pipeThrough(hashing) : file.stream();
    return new File([await new Response(bytes).blob()], file.name);
  });
  const files = await Promise.all(copies);
  return { ...source, files, fingerprint: `${main.size}-${(hash >>> 0).toString(16)}` };
}
