import { BestFirstSearch } from '../core/best-first.js';
import type { Search } from '../core/search.js';
import { traced } from '../core/trace.js';
import { BidirectionalSearch } from './bidirectional.js';
import { IdaStarSearch } from './idastar.js';
import type { Method, Problem } from './problem.js';
import { TextbookExpander } from './textbook.js';

/** Begins the search that a method names. */
export function beginSearch(problem: Problem, method: Method): Search {
  if (method.algorithm === 'idastar') return new IdaStarSearch(problem, method);
  if (method.algorithm === 'bidirectional') return new BidirectionalSearch(problem, problem.reversed(), method);
  const expander = traced(new TextbookExpander(problem, method), method.listener);
  return new BestFirstSearch(problem.workspace.frontier(), expander, method);
}
