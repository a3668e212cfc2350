import { type Remote, wrap } from 'comlink';
import { report } from '../state/notices.js';
import type { FilesWorker } from './files.worker.js';
import type { MeshWorker } from './mesh.worker.js';
import type { SearchWorker } from './search.worker.js';

function connect<Api>(worker: Worker): Remote<Api> {
  worker.onerror = () => report('Part of the playground failed to load. Check its server, then reload the page.');
  return wrap<Api>(worker);
}

export const searchWorker = connect<SearchWorker>(
  new Worker(new URL('./search.worker.ts', import.meta.url), { type: 'module' }),
);

let files: Remote<FilesWorker> | undefined;

export function filesWorker(): Remote<FilesWorker> {
  files ??= connect(new Worker(new URL('./files.worker.ts', import.meta.url), { type: 'module' }));
  return files;
}

let mesh: Remote<MeshWorker> | undefined;

export function meshWorker(): Remote<MeshWorker> {
  mesh ??= connect(new Worker(new URL('./mesh.worker.ts', import.meta.url), { type: 'module' }));
  return mesh;
}
