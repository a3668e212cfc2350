/** Tells whether dropped files are an exercise, and which of them holds the edges. */
import { Graph, WayfastError } from 'wayfast';
import { readEstimates, readMapLazily } from '../../../src/formats/lazy.js';
import { MAX_EDGES, MAX_NODES } from '../model/exercise.js';
import { MAX_TYPED_LENGTH, type TypedExercise } from './read-exercise.js';

interface Candidate {
  readonly typed: TypedExercise;
  readonly nodeCount: number;
  readonly hasFaultyTable: boolean;
}

/**
 * Two files may be a small graph and its estimates. With an exercise `shown`, one file may be either.
 * A table with a fault still counts, so that the user is told of it.
 */
export async function exerciseIn(files: readonly File[], shown?: TypedExercise): Promise<TypedExercise | undefined> {
  if (files.length > 2 || files.some(({ size }) => size > MAX_TYPED_LENGTH)) return undefined;
  if (files.length === 1 && !shown) return undefined;
  const [one, other] = await Promise.all(files.map((file) => textOf(file)));
  const found = await Promise.all(
    files.length === 2
      ? [one && other && candidate(one, other), one && other && candidate(other, one)]
      : [one && shown && candidate(shown.edges, one, shown.isTwoWay), one && candidate(one)],
  );
  const candidates = found.filter((each) => typeof each === 'object');
  // A table can pass for a list of edges, but then its numbers are nodes too.
  const smallest = candidates.toSorted((first, second) => first.nodeCount - second.nodeCount).at(0);
  return (candidates.find(({ hasFaultyTable }) => !hasFaultyTable) ?? smallest)?.typed;
}

/** Empty unless the file is UTF-8, which leaves the map reader to say what it is. */
async function textOf(file: File): Promise<string> {
  const text = await file.text();
  return text.includes('\uFFFD') ? '' : text;
}

async function candidate(edges: string, estimates = '', isTwoWay = false): Promise<Candidate | undefined> {
  const graph = (await readMapLazily(edges, { endsAre: 'nodes' }).catch(unlessRefused))?.map;
  if (!(graph instanceof Graph) || graph.nodeCount > MAX_NODES || graph.edgeCount > MAX_EDGES) return undefined;
  const facts = { typed: { edges, estimates, isTwoWay }, nodeCount: graph.nodeCount };
  try {
    if (estimates) readEstimates(estimates, graph);
    return { ...facts, hasFaultyTable: false };
  } catch (error) {
    unlessRefused(error);
    // A refusal that names a node or a value comes from a table of this graph's nodes.
    return (error as WayfastError).details.value === undefined ? undefined : { ...facts, hasFaultyTable: true };
  }
}

function unlessRefused(error: unknown): undefined {
  if (!(error instanceof WayfastError)) throw error;
}
