/** How picture files begin. These tests stand apart from the decoders, so that recognition loads none. */

const PGM_HEAD = 64;
const PGM = /^P[25]\s+(#|\d+\s+(#|\d+\s+(#|\d+[\s#])))/;
const EDGES_FROM_P2 = /^P[25][ \t]+\d+[ \t]+\d+[ \t]*\r?\n\d+[ \t]+\d/;

export function hasJpegSignature(bytes: Uint8Array): boolean {
  return bytes[0] === 0xff && bytes[1] === 0xd8 && bytes[2] === 0xff;
}

/** P2 is text, so it may come as a string. */
export function hasPgmSignature(content: Uint8Array | string): boolean {
  const head = content.slice(0, PGM_HEAD);
  const text = typeof head === 'string' ? head : String.fromCharCode(...head);
  return PGM.test(text) && !EDGES_FROM_P2.test(text);
}
