/**
 * Navigation meshes in 2D and 3D, with the shortest paths. It runs in Node and in browsers.
 * @module wayfast/mesh
 */
export { type BakeOptions, bakeNavMesh } from './bake.js';
export { NavMesh } from './nav-mesh.js';
export { readObj } from './read/obj.js';
export { type ReadMeshOptions, readMesh } from './read/read-mesh.js';
export type * from './types.js';
