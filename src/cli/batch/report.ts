/** Writes one line for each answer, as CSV that is safe to open in a spreadsheet or as JSON. */

import { type PathResult, WayfastError } from '../../index.js';
import { csvLine } from '../../io/csv-line.js';
import { toJson } from '../../render/index.js';
import type { Route } from '../../roads/index.js';
import { type Ends, endNames, type Query } from './queries.js';

export interface Answer {
  readonly query: Query;
  readonly result?: PathResult<unknown> | Route;
  readonly error?: Error;
}

export interface Report {
  readonly header?: string;
  lineFor(answer: Answer): string;
}

/** What a search's result and a route's properties have in common. */
interface Facts extends Partial<Record<'cost' | 'distance' | 'duration', number>> {
  readonly status: string;
  readonly reason?: string;
  readonly message?: string;
  readonly portals?: readonly number[];
}

export function factsOf({ query, result, error }: Answer): Facts {
  if (!result) return { status: 'error', message: `Line ${query.line}: ${error?.message}` };
  return 'properties' in result ? result.properties : result;
}

/** A cell, a position or an id, as a list. */
function partsOf(end: unknown): unknown[] {
  return typeof end === 'object' && end !== null ? Object.values(end) : [end];
}

export function csvReport(
  ends: Ends,
  otherNames: readonly string[],
  { path: withPath, portals: withPortals }: Readonly<Record<'path' | 'portals', boolean>>,
): Report {
  const names = endNames(ends);
  const measures = ends.axes[0] === 'lon' ? (['cost', 'distance', 'duration'] as const) : (['cost'] as const);
  const own = [
    ...names,
    'status',
    ...measures,
    ...(withPath ? ['path'] : []),
    ...(withPortals ? ['portals'] : []),
    'message',
  ];
  return {
    header: csvLine([...otherNames.map((name) => (own.includes(name) ? `given_${name}` : name)), ...own]),
    lineFor(answer): string {
      const { query, result } = answer;
      const facts = factsOf(answer);
      const path = (result && ('properties' in result ? result.geometry?.coordinates : result.path)) ?? [];
      return csvLine([
        ...query.others,
        ...(query.fault ? names.map(() => '') : [...partsOf(query.from), ...partsOf(query.to)]),
        facts.status,
        ...measures.map((measure) => facts[measure]),
        ...(withPath ? [path.length > 0 ? JSON.stringify(ends.axes.length > 0 ? path.map(partsOf) : path) : ''] : []),
        ...(withPortals ? [facts.portals && JSON.stringify(facts.portals)] : []),
        facts.message ?? facts.reason,
      ]);
    },
  };
}

export function jsonReport(otherNames: readonly string[]): Report {
  return {
    lineFor({ query: { line, from, to, others }, result, error }): string {
      const columns =
        others.length > 0 ? Object.fromEntries(otherNames.map((name, index) => [name, others[index]])) : undefined;
      const code = error instanceof WayfastError ? error.code : undefined;
      return toJson({ line, columns, from, to, ...(result ?? { status: 'error', code, message: error?.message }) });
    },
  };
}
