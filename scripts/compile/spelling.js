/** The kernel's binary as text. */

/** Those that need no escape in a string, most common first. */
const CHARACTERS = 'tei.snr,=()hoa lu{};c:d&0f1[]m+p>-?gw<|x!ybv*M2/AO3546Tjk8IDCNzPUEFR_LSWGH^97VXqBQYZ#%JK';
const UNUSED = '@';

/**
 * Spells each byte as one character, or `~` and one. The text begins with the spellings of all 256, in order. The most
 * common bytes get the characters that are most common in minified code, so that gzip can use one code for both.
 */
export function spell(binary) {
  const counts = new Map();
  for (const byte of binary) counts.set(byte, (counts.get(byte) ?? 0) + 1);
  const ranked = [...counts.keys()].sort((one, other) => counts.get(other) - counts.get(one));
  const marks = ['', '~', '~~'].flatMap((prefix) => [...CHARACTERS].map((character) => prefix + character));
  const spellings = Array.from({ length: 256 }, (_, byte) => marks[ranked.indexOf(byte)] ?? UNUSED);
  return [...spellings, ...Array.from(binary, (byte) => spellings[byte])].join('');
}

export function unspell(text) {
  const spellings = text.match(/~*./g);
  return Uint8Array.from(spellings.slice(256), (spelling) => spellings.indexOf(spelling));
}
