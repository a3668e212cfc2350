/** The query files of the 9th DIMACS challenge: `p aux sp p2p COUNT`, then `q FROM TO` for each query. */
import type { Line } from './records.js';

const PROBLEM = /^\s*p\s+aux\s+sp\s+p2p\b/i;

export function isP2p(path: string, opening: readonly Line[]): boolean {
  return /\.p2p$/i.test(path) || opening.some(({ text }) => PROBLEM.test(text));
}

/** As a row of two ends between spaces. A comment and the problem line become blank. */
export function p2pRow({ text, number }: Line): Line {
  return { text: /^\s*[cp](\s|$)/i.test(text) ? '' : text.replace(/^\s*q\s/i, ''), number };
}
