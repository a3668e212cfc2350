/** The worker that reads and writes files, and holds the road network. It starts when it is first needed. */
import { expose } from 'comlink';
import { copyFiles } from './copy-files.js';
import { exerciseIn } from './exercise-files.js';
import { drawPicture, writeMapFile, writeTable, writeTownFile, writeTraceFile } from './exports.js';
import { exploreNetwork, openNetwork, prepareNetwork } from './network-session.js';
import { readExercise } from './read-exercise.js';
import { readFiles } from './read-files.js';

const api = {
  readFiles,
  readExercise,
  exerciseIn,
  copyFiles,
  drawPicture,
  writeMapFile,
  writeTable,
  writeTownFile,
  writeTraceFile,
  openNetwork,
  prepareNetwork,
  exploreNetwork,
};

export type FilesWorker = typeof api;

expose(api);
