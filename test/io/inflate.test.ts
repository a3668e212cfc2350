import { deflateSync, gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { inflate, inflater } from '../../src/io/inflate.js';

const STREAMS = Buffer.concat([gzipSync('one,'), gzipSync('two')]);

/** Undefined for damaged data. */
function unpacked(...pieces) {
  const chunks = [];
  const push = inflater((chunk) => chunks.push(chunk));
  return pieces.every((piece, index) => push(piece, index === pieces.length - 1))
    ? `${Buffer.concat(chunks)}`
    : undefined;
}

it('reads every stream of a gzip file, wherever its pieces are cut', () => {
  for (const file of [STREAMS, Buffer.concat([STREAMS, Buffer.alloc(3)])]) {
    for (let cut = 0; cut <= file.length; cut++)
      expect(unpacked(file.subarray(0, cut), file.subarray(cut))).toBe('one,two');
  }
});

it('notices a stream that is cut short anywhere', () => {
  for (const file of [gzipSync('some text'), deflateSync('some text')]) {
    for (let end = 0; end < file.length; end++) expect(unpacked(file.subarray(0, end))).toBeUndefined();
  }
});

it('allows exactly the limit', () => {
  const file = deflateSync(Buffer.alloc(200_000));
  expect(inflate(file, 200_000)).toHaveLength(200_000);
  expect(() => inflate(file, 199_999)).toThrow(expect.objectContaining({ code: 'too-large' }));
});
