import type { Workspace } from '../core/frontier.js';
import type { Graph } from '../graph/graph.js';
import type { NodeId } from '../graph/ids.js';
import type { Adjacency } from '../graph/network.js';
import type { Steps } from '../search/problem.js';
import type { MapSpace, Route } from './space.js';

/** A move is an edge, so parallel edges make different paths. The ids have been checked. */
export class GraphSpace implements MapSpace<NodeId> {
  readonly workspace: Workspace;
  readonly start: number;
  readonly goals: readonly number[];
  private readonly goalSet: ReadonlySet<number>;
  private readonly avoided: Set<number>;

  constructor(
    private readonly graph: Graph,
    from: NodeId,
    goals: readonly NodeId[],
    avoid: readonly NodeId[] = [],
  ) {
    this.workspace = graph.network.workspace;
    this.start = this.placeAt(from);
    this.avoided = new Set(avoid.map((id) => this.placeAt(id)));
    this.avoided.delete(this.start);
    this.goals = goals.map((id) => this.placeAt(id)).filter((node) => !this.avoided.has(node));
    this.goalSet = new Set(this.goals);
  }

  isGoal(node: number): boolean {
    return this.goalSet.has(node);
  }

  placeOf(node: number): number {
    return node;
  }

  placeAt(id: NodeId): number {
    return this.graph.ids.nodeOf(id);
  }

  successors(node: number, steps: Steps): void {
    this.addArcs(this.graph.network.outgoing, node, steps);
  }

  predecessors(node: number, steps: Steps): void {
    this.addArcs(this.graph.network.incoming, node, steps);
  }

  moveOf(node: number, _steps: Steps, step: number): number {
    const { offsets, edges } = this.graph.network.outgoing;
    return edges[offsets[node] + step];
  }

  describe({ states, moves }: Route): { path: NodeId[]; edges: number[] } {
    return { path: states.map((node) => this.graph.ids.idOf(node)), edges: moves };
  }

  /** Every arc is listed, so that a step's place in the list tells its edge. */
  private addArcs({ offsets, neighbours, costs }: Adjacency, node: number, steps: Steps): void {
    const { avoided } = this;
    for (let arc = offsets[node]; arc < offsets[node + 1]; arc++) {
      steps.add(neighbours[arc], avoided.size > 0 && avoided.has(neighbours[arc]) ? Infinity : costs[arc]);
    }
  }
}
