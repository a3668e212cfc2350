/** The package gives its source as its types, and that does not compile under our settings. tsconfig.json points here. */
import type Delaunator from 'delaunator';

export default class Constrainautor {
  constructor(triangulation: Delaunator<ArrayLike<number>>);
  constrainAll(edges: readonly [from: number, to: number][]): this;
}
