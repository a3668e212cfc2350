/** A search in words: a sentence for each step, and what its scores mean. */
import type { TraceEvent } from 'wayfast';
import { hasTrait } from '../../../src/core/names.js';
import type { Playhead } from './playhead.js';
import { ALGORITHMS, type Method } from './settings.js';
import { formatCost, formatList } from './words.js';

const MOST_NAMED = 3;

/** The part of a method that the words depend on. */
export type Ranking = Pick<Method, 'algorithm'> & Partial<Pick<Method, 'weight'>>;

export function weightOf({ algorithm, weight = 1 }: Ranking): number {
  return hasTrait(algorithm, 'weight') ? weight : 1;
}

/** Such as "f = g + 2 × h". */
export function formulaOf(ranking: Ranking): string {
  const { algorithm } = ranking;
  if (algorithm === 'bfs' || algorithm === 'dfs') return 'f = the number of steps';
  if (algorithm === 'greedy') return 'f = h';
  if (!hasTrait(algorithm, 'heuristic')) return 'f = g';
  return weightOf(ranking) > 1 ? `f = g + ${formatCost(weightOf(ranking))} × h` : 'f = g + h';
}

/** Heads an export. `details` are the settings that shaped the search. */
export function searchTitle(ranking: Ranking, problem: string, details: readonly string[] = []): string {
  return `${ALGORITHMS[ranking.algorithm].name} on ${problem} (${[formulaOf(ranking), ...details].join(', ')})`;
}

export function explainStep(playhead: Playhead, ranking: Ranking, nameOf: (node: number) => string): string {
  const { algorithm } = ranking;
  const { taken, additions, trace, bound } = playhead;
  const clause = (type: TraceEvent['type'], before: string, after: string = ''): string[] => {
    const nodes = additions.filter((event) => event.type === type).map(({ node }) => nameOf(node));
    if (nodes.length === 0) return [];
    return [before + (nodes.length > MOST_NAMED ? `${nodes.length} neighbours` : formatList(nodes)) + after];
  };
  const limit = bound === undefined ? '' : formatCost(bound);
  if (!taken) {
    const [beginning] = clause('generate', 'The search begins with ', ' in OPEN and nothing in CLOSED.');
    if (!beginning) return 'The search cannot begin.';
    return beginning + (limit && ` This pass leaves out any node whose f is over ${limit}, the start’s own.`);
  }

  const name = nameOf(taken.node);
  if (taken.type === 'goal') {
    return algorithm === 'bidirectional'
      ? `The two searches meet at ${name}, and no cheaper meeting is possible.`
      : `Take ${name} from OPEN: it is the goal, reached at a cost of ${formatCost(taken.g)}.`;
  }
  const effects = [
    ...clause('generate', 'adds ', ' to OPEN'),
    ...clause('improve', 'finds a cheaper way to '),
    ...clause('reopen', 'reopens '),
  ];
  const nothing = `finds nothing new${limit && ` within the bound of ${limit}`}`;
  const isLast = playhead.step === playhead.length && !trace.isCut;
  const outcome = (formatList(effects) || nothing) + (isLast ? ', and the search ends there' : '');
  if (playhead.beginsPass) {
    return `Begin again with a higher bound on f, ${limit}, and take ${name}; expanding it ${outcome}.`;
  }
  const list = algorithm !== 'bidirectional' ? 'OPEN' : `the ${taken.backward ? 'goal' : 'start'}’s OPEN`;
  return `Take ${name} from ${list} because ${reasonFor(taken, ranking, limit)}; expanding it ${outcome}.`;
}

function reasonFor({ g, h, f }: TraceEvent<number>, ranking: Ranking, bound: string): string {
  const { rule } = ALGORITHMS[ranking.algorithm];
  const weight = weightOf(ranking);
  const sum = weight > 1 ? `${formatCost(g)} + ${formatCost(weight)} × ${formatCost(h)} = ` : '';
  if (bound) return `${rule} (f = ${sum}${formatCost(f)} ≤ ${bound})`;
  return /lowest [fgh]$/.test(rule) ? `${rule} (${sum}${formatCost(f)})` : rule;
}
