/** The road and graph files that have been opened. A scene names its file but does not hold it. */
import type { NetworkSource } from '../model/network.js';
import type { RoadSettings } from '../model/scene.js';
import { filesWorker } from '../workers/clients.js';
import { readRecord, updateRecord } from './storage.js';

/** Only the last is kept in the browser's database, as an extract can be large. */
const LAST_SOURCE = 'network';

let sources: readonly NetworkSource[] = [];

/** Says whether it will outlast a reload. */
export function keepSource(source: NetworkSource): Promise<boolean> {
  const { name: file, fingerprint } = source;
  sources = [source, ...sources.filter((other) => !isSourceOf({ file, fingerprint }, other))];
  return updateRecord(LAST_SOURCE, () => source);
}

export async function findSource(roads: RoadSettings): Promise<NetworkSource | undefined> {
  const known = sources.find((source) => isSourceOf(roads, source));
  if (known || roads.file === undefined) return known;
  const kept = await lastSource().catch(() => undefined);
  if (!kept || !isSourceOf(roads, kept)) return undefined;
  sources = [...sources, kept];
  return kept;
}

/** A scene from release 1 has no fingerprint, and takes any file of its name. */
export function isSourceOf(
  { file, fingerprint }: Pick<RoadSettings, 'file' | 'fingerprint'>,
  source: NetworkSource | undefined,
): boolean {
  return file === source?.name && (fingerprint === undefined || fingerprint === source?.fingerprint);
}

/** Release 1 kept a pointer to the disk, which is copied while it can still be read. */
async function lastSource(): Promise<NetworkSource | undefined> {
  const kept = await readRecord<NetworkSource>(LAST_SOURCE);
  if (!kept || kept.fingerprint) return kept;
  const copy = await filesWorker().copyFiles(kept);
  await keepSource(copy);
  return copy;
}
