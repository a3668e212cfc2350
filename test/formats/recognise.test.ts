import { expect, it } from 'vitest';
import { readMap } from 'wayfast/formats';
import { errorOf, pictureOf } from './support.js';

const TRIPLES = '1,2,5\n2,3,4\n3,1,9';

it('names both formats when two fit equally well, and reads the file as either', () => {
  const { code, message, details } = errorOf(() => readMap(TRIPLES));
  expect([code, details.choices]).toEqual(['ambiguous-file', ['matrix', 'edges']]);
  expect(message).toContain('--format matrix or --format edges');
  for (const format of details.choices) expect(readMap(TRIPLES, { format }).format).toBe(format);
});

it.each([
  ['tableAs, over all the rest', '0,1\n1,1', { tableAs: 'edges' }, 'edges'],
  ['only 0 and 1, over the name', '0,1\n1,0\n0,1', { name: 'edges.csv' }, 'matrix'],
  ['the name, over a node joined to itself', '2,2,5\n2,3,4\n3,1,9', { name: 'graph.csv' }, 'edges'],
  ["the file's own name, not its folder's", '2,2,5\n2,3,4\n3,1,9', { name: 'graphs/a.csv' }, 'matrix'],
  ['no more than two pairs', '1,2\n3,4', {}, 'matrix'],
  ['a signature, over the extension', pictureOf(['#.']), { name: 'a.tmx' }, 'png'],
  ['a header, over the extension', 'p sp 2 1\na 1 2 5', { name: 'a.csv' }, 'dimacs'],
])('decides by %s', (_, input, options, format) => {
  expect(readMap(input, options).format).toBe(format);
});
