/** The worker that reads and writes files, and holds the road network. It starts when it is first needed. */
import { expose } from 'comlink';
import { copyFiles } from './copy-files.js';
import { drawPicture, writeMapFile, writeTownFile, writeTraceFile } from './exports.js';
import { exploreNetwork, openNetwork, prepareNetwork } from './network-session.js';
import { readFiles } from './read-files.js';

const api = {
  readFiles,
  copyFiles,
  drawPicture,
  writeMapFile,
  writeTownFile,
  writeTraceFile,
  openNetwork,
  prepareNetwork,
  exploreNetwork,
};

export type FilesWorker = typeof api;

expose(api);
