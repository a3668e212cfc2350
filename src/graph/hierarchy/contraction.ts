/**
 * Takes nodes out of a graph one at a time, adding a shortcut wherever a node was the only cheapest way between two of
 * its neighbours. Any other way that is as cheap is a witness that no shortcut is needed.
 */
import { grown } from '../../core/arrays.js';
import { CHEAPER } from '../../core/frontier.js';
import type { EdgeArrays } from '../network.js';
import { ArcLists } from './arc-lists.js';
import { WitnessSearch } from './witness.js';

/** A witness that is missed costs a needless shortcut, but never exactness. */
const ARCS_TO_JUDGE = 100;
const ARCS_TO_CONTRACT = 4000;
/** Longer lists are tidied only when their own node's turn comes, or a hub would be read once for each neighbour. */
const LONGEST_KEPT_TIDY = 256;
const MOST_PAIRS = 1000 * 1000;

/** Whether a way past a node needs a shortcut, needs none, or needs a search to tell. */
export type PairVerdict = 'add' | 'skip' | 'search';
type PairJudge = (tail: number, head: number, stepIn: number, stepOut: number, cost: number) => PairVerdict;

export class Contraction {
  readonly outgoing: ArcLists;
  readonly incoming: ArcLists;
  readonly witness: WitnessSearch;
  /** -1 for a node that is still in the graph. */
  readonly ranks: Int32Array;
  rankCount = 0;
  halves = new Int32Array(16);
  shortcutCount = 0;
  private readonly edgeCount: number;
  /** How many edges each edge or shortcut stands for. */
  private lengths: Float64Array;
  /** How many contracted nodes lie in the longest chain beneath each node. */
  private readonly levels: Int32Array;
  /** The arc in and the arc out of each shortcut that the node last judged would need. */
  private pairs = new Int32Array(16);
  private pairCount = 0;

  /** With `judgesQuickly`, judging looks only for witnesses of up to two arcs. */
  constructor(
    nodeCount: number,
    { tails, heads, costs, directed }: EdgeArrays,
    private readonly judgesQuickly: boolean,
  ) {
    this.outgoing = new ArcLists(nodeCount);
    this.incoming = directed ? new ArcLists(nodeCount) : this.outgoing;
    this.witness = new WitnessSearch(this.outgoing, this.incoming);
    this.ranks = new Int32Array(nodeCount).fill(-1);
    this.levels = new Int32Array(nodeCount);
    this.edgeCount = costs.length;
    this.lengths = new Float64Array(costs.length).fill(1);
    for (let edge = 0; edge < costs.length; edge++) {
      if (tails[edge] !== heads[edge] && costs[edge] < Infinity) this.join(tails[edge], heads[edge], costs[edge], edge);
    }
  }

  /** How bad it would be to contract a node now; Infinity where it has too many neighbours. */
  judge(node: number): number {
    const { incoming, outgoing } = this;
    this.tidy(node);
    if (incoming.counts[node] * outgoing.counts[node] > MOST_PAIRS) return Infinity;
    this.listPairs(node);
    this.dropWitnessed(node, this.judgesQuickly ? 0 : ARCS_TO_JUDGE);
    const { lengths, pairs, pairCount } = this;
    let addedLength = 0;
    for (let pair = 0; pair < pairCount; pair++) {
      addedLength += lengths[incoming.steps[pairs[2 * pair]] >> 1] + lengths[outgoing.steps[pairs[2 * pair + 1]] >> 1];
    }
    const ways = incoming === outgoing ? 2 : 1;
    const removed = 1 + incoming.counts[node] + outgoing.counts[node];
    const removedLength = 1 + this.lengthOfArcs(incoming, node) + this.lengthOfArcs(outgoing, node);
    return this.levels[node] + ways * (pairCount / removed + addedLength / removedLength);
  }

  /** Contracts the node that was judged last. Its own lists stay as they are, and become its arcs in the hierarchy. */
  contract(node: number): void {
    this.dropWitnessed(node, ARCS_TO_CONTRACT);
    this.remove(node);
  }

  /** Contracts a node in an order that is already chosen. The shortcuts that are added with no search come last. */
  contractAgain(node: number, judgePair: PairJudge): void {
    const { incoming, outgoing } = this;
    this.tidy(node);
    this.listPairs(node);
    const { pairs, pairCount } = this;
    const known: number[] = [];
    this.pairCount = 0;
    for (let pair = 0; pair < pairCount; pair++) {
      const arcIn = pairs[2 * pair];
      const arcOut = pairs[2 * pair + 1];
      const cost = incoming.costs[arcIn] + outgoing.costs[arcOut];
      const verdict = judgePair(
        incoming.neighbours[arcIn],
        outgoing.neighbours[arcOut],
        incoming.steps[arcIn],
        outgoing.steps[arcOut],
        cost,
      );
      if (verdict === 'add') known.push(arcIn, arcOut);
      else if (verdict === 'search') this.addPair(arcIn, arcOut);
    }
    this.dropWitnessed(node, ARCS_TO_JUDGE);
    this.dropWitnessed(node, ARCS_TO_CONTRACT);
    for (let place = 0; place < known.length; place += 2) this.addPair(known[place], known[place + 1]);
    this.remove(node);
  }

  tidy(node: number): void {
    this.outgoing.tidy(node, this.ranks);
    if (this.incoming !== this.outgoing) this.incoming.tidy(node, this.ranks);
  }

  private remove(node: number): void {
    const { incoming, outgoing, pairs } = this;
    this.ranks[node] = this.rankCount++;
    this.witness.costs[node] = -1;
    for (let pair = 0; pair < this.pairCount; pair++) this.addShortcut(pairs[2 * pair], pairs[2 * pair + 1]);
    this.leave(node, outgoing, incoming);
    if (incoming !== outgoing) this.leave(node, incoming, outgoing);
  }

  private listPairs(node: number): void {
    const { incoming, outgoing } = this;
    const lastOut = outgoing.starts[node] + outgoing.counts[node];
    this.pairCount = 0;
    for (let arcIn = incoming.starts[node], lastIn = arcIn + incoming.counts[node]; arcIn < lastIn; arcIn++) {
      // In an undirected graph one shortcut serves both ways, so each pair of neighbours is listed once.
      for (let arcOut = incoming === outgoing ? arcIn + 1 : outgoing.starts[node]; arcOut < lastOut; arcOut++) {
        if (outgoing.neighbours[arcOut] !== incoming.neighbours[arcIn]) this.addPair(arcIn, arcOut);
      }
    }
  }

  /** Keeps the pairs for which no witness is found. Those with the same arc in share one search. */
  private dropWitnessed(node: number, budget: number): void {
    const { incoming, outgoing, witness, pairs, pairCount } = this;
    const { wanted } = witness;
    this.pairCount = 0;
    witness.costs[node] = -1;
    for (let first = 0, end = 0; first < pairCount; first = end) {
      const arcIn = pairs[2 * first];
      let maxCost = 0;
      for (; end < pairCount && pairs[2 * end] === arcIn; end++) {
        const arcOut = pairs[2 * end + 1];
        const through = (incoming.costs[arcIn] + outgoing.costs[arcOut]) / CHEAPER;
        wanted[outgoing.neighbours[arcOut]] = through;
        maxCost = Math.max(maxCost, through);
      }
      witness.run(incoming.neighbours[arcIn], end - first, maxCost, budget);
      for (let pair = first; pair < end; pair++) {
        const arcOut = pairs[2 * pair + 1];
        const target = outgoing.neighbours[arcOut];
        if (!witness.hasReached(target, Math.max(budget, ARCS_TO_JUDGE))) this.addPair(arcIn, arcOut);
        wanted[target] = -1;
      }
      witness.clear();
    }
    witness.costs[node] = Infinity;
  }

  private addPair(arcIn: number, arcOut: number): void {
    const place = 2 * this.pairCount++;
    if (place === this.pairs.length) this.pairs = grown(this.pairs, 2 * place);
    this.pairs[place] = arcIn;
    this.pairs[place + 1] = arcOut;
  }

  private addShortcut(arcIn: number, arcOut: number): void {
    const { incoming, outgoing } = this;
    const place = 2 * this.shortcutCount;
    const shortcut = this.edgeCount + this.shortcutCount++;
    if (place === this.halves.length) this.halves = grown(this.halves, 2 * place);
    if (shortcut === this.lengths.length) this.lengths = grown(this.lengths, 2 * shortcut);
    this.halves[place] = incoming.steps[arcIn] ^ 1;
    this.halves[place + 1] = outgoing.steps[arcOut];
    this.lengths[shortcut] = this.lengths[incoming.steps[arcIn] >> 1] + this.lengths[outgoing.steps[arcOut] >> 1];
    const cost = incoming.costs[arcIn] + outgoing.costs[arcOut];
    this.join(incoming.neighbours[arcIn], outgoing.neighbours[arcOut], cost, shortcut);
  }

  private join(tail: number, head: number, cost: number, edge: number): void {
    this.outgoing.add(tail, head, cost, 2 * edge);
    this.incoming.add(head, tail, cost, 2 * edge + 1);
  }

  private leave(node: number, own: ArcLists, theirs: ArcLists): void {
    const { levels } = this;
    for (let arc = own.starts[node], last = arc + own.counts[node]; arc < last; arc++) {
      const neighbour = own.neighbours[arc];
      levels[neighbour] = Math.max(levels[neighbour], levels[node] + 1);
      if (theirs.counts[neighbour] <= LONGEST_KEPT_TIDY) theirs.tidy(neighbour, this.ranks);
    }
  }

  private lengthOfArcs({ starts, counts, steps }: ArcLists, node: number): number {
    let length = 0;
    for (let arc = starts[node], last = arc + counts[node]; arc < last; arc++) length += this.lengths[steps[arc] >> 1];
    return length;
  }
}
