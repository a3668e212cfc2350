/** Turns a user's query on a graph into a task, and refuses the options that have no meaning there. */
import type { Engine, Task } from '../core/engine.js';
import type { ErrorDetails } from '../core/errors.js';
import { unsupported } from '../core/options.js';
import type { FinderOptions, QueryOptions } from '../core/types.js';
import { checkedEstimate } from '../search/problem.js';
import { checkedNode, type Ids, type NodeId } from './ids.js';
import type { GraphMethod, GraphSearches } from './searches.js';
import { type GraphResult, GraphTask } from './task.js';

const NEEDS_POSITIONS = 'Leave it out, or give the positions to Graph.fromEdges or in a DIMACS .co file.';

export class GraphEngine<Id extends NodeId> implements Engine<Id, GraphResult<Id>> {
  private readonly algorithm: GraphMethod['algorithm'];
  private readonly heuristic: GraphMethod['heuristic'];

  constructor(
    private readonly searches: GraphSearches,
    private readonly ids: Ids<Id>,
    private readonly options: FinderOptions<Id>,
  ) {
    const { algorithm = 'auto', heuristic, diagonal = 'never', size = 1, costs, turnCost = 0 } = options;
    if (algorithm === 'jps' || algorithm === 'any-angle') {
      throw unsupported('A graph', { option: 'algorithm', value: algorithm }, 'It is for grids. Use auto or astar.');
    }
    if (diagonal !== 'never') throw forGridsOnly('diagonal');
    if (size !== 1) throw forGridsOnly('size');
    if (costs !== undefined) throw forGridsOnly('costs');
    if (options.diagonalCost !== undefined) throw forGridsOnly('diagonalCost');
    if (options.landmarks) throw forGridsOnly('landmarks');
    if (turnCost !== 0) throw forGridsOnly('turnCost');
    if (typeof heuristic === 'string' && heuristic !== 'zero' && !searches.network.positions) {
      throw unsupported('A graph without positions', { option: 'heuristic', value: heuristic }, NEEDS_POSITIONS);
    }
    this.algorithm = algorithm;
    this.heuristic =
      typeof heuristic === 'function'
        ? {
            isConsistent: false,
            isForwardOnly: heuristic.length === 1,
            between: (from, to) => checkedEstimate(heuristic(ids.idOf(from), ids.idOf(to)), ids.idOf(from)),
          }
        : (heuristic ?? 'euclidean');
  }

  begin(from: Id, goals: readonly Id[], query: QueryOptions<Id>): Task<GraphResult<Id>> {
    const { searches, ids, algorithm, heuristic } = this;
    const { weight = 1, pathmax = false } = this.options;
    const { closest = false, avoid, maxCost = Infinity, maxExpansions = Infinity, trace } = query;
    this.checkQuery(query);
    const start = checkedNode(ids, from, 'start');
    const targets = goals.map((goal) => ({ node: checkedNode(ids, goal, 'goal'), cost: 0 }));
    const avoided = avoid && new Set(Array.from(avoid, (id) => checkedNode(ids, id, 'avoided node')));
    avoided?.delete(start);
    // A search from the goals must not begin at one that is avoided, but `closest` still aims at it.
    const open = targets.filter(({ node }) => closest || !avoided?.has(node));
    const listener = trace && { onEvent: trace, nameOf: (node: number) => ids.idOf(node) };
    return new GraphTask(
      searches,
      ids,
      { sources: [{ node: start, cost: 0 }], targets: open, avoided },
      { algorithm, heuristic, weight, pathmax, exhaustive: closest, maxCost, maxExpansions, listener },
    );
  }

  private checkQuery({ output = 'cells', closest, within, extraCost }: QueryOptions<Id>): void {
    if (within) throw forGridsOnly('within');
    if (extraCost) throw forGridsOnly('extraCost');
    if (output !== 'cells') throw forGridsOnly({ option: 'output', value: output });
    if (!closest) return;
    if (!this.searches.network.positions) throw unsupported('A graph without positions', 'closest', NEEDS_POSITIONS);
    if (this.algorithm === 'bidirectional' || this.algorithm === 'idastar') {
      throw unsupported(`On a graph, the algorithm ${this.algorithm}`, 'closest', 'Use auto or astar.');
    }
  }
}

function forGridsOnly(option: string | ErrorDetails): Error {
  return unsupported('A graph', option, 'It is for grids, so leave it out.');
}
