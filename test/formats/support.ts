import { readFileSync } from 'node:fs';
import { crc32, deflateSync } from 'node:zlib';
import { expect } from 'vitest';
import { findPath, WayfastError } from 'wayfast';
import { readMap, writeMap } from 'wayfast/formats';

export const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));
export const textOf = (bytes) => new TextDecoder().decode(bytes);

/** A grid's rows, with `#` for a wall, `.` for a cost of 1, and any other cost in brackets unless it is a digit. */
export function rowsOf(grid) {
  const show = (cost) => (cost === Infinity ? '#' : cost === 1 ? '.' : `${cost}`.length === 1 ? cost : `(${cost})`);
  return Array.from({ length: grid.height }, (_, y) =>
    Array.from({ length: grid.width }, (_, x) => show(grid.costAt(x, y))).join(''),
  );
}

export const rowsRead = (input, options) => rowsOf(readMap(input, options).map);
export const drawingOf = (maze) => textOf(writeMap(maze));
export const costOf = ({ map, start, goals, diagonal }) => findPath(map, start, goals, { diagonal }).cost;

export function errorOf(action) {
  try {
    action();
  } catch (error) {
    expect(error).toBeInstanceOf(WayfastError);
    return error;
  }
  return expect.unreachable('Nothing was thrown.');
}

export function expectRefusal(input, options, code, message) {
  const error = errorOf(() => readMap(input, options));
  expect(error.message).toMatch(message);
  expect(error.code).toBe(code);
}

/** A text as editors and pastes leave it. */
export const RESAVED = {
  'Windows line ends': (text) => text.replaceAll('\n', '\r\n'),
  'old Mac line ends': (text) => text.replaceAll('\n', '\r'),
  'a byte-order mark': (text) => Buffer.from(`\uFEFF${text}`),
  'no last line end': (text) => text.trimEnd(),
  'blank lines around it': (text) => `\n\n${text}\n \n\n`,
  'trailing spaces': (text) => text.replaceAll('\n', '  \n'),
  'a title': (text) => `Level 1, first draft\n\n${text}`,
  'a code fence': (text) => `\`\`\`text\n${text}\`\`\`\n`,
};

export function chunk(type, data) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), Buffer.from(data), Buffer.alloc(4)]);
  bytes.writeUInt32BE(bytes.length - 12);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/** The pass of each pixel in an 8 x 8 block of an interlaced picture. */
const PASSES = ['16462646', '77777777', '56565656', '77777777', '36463646', '77777777', '56565656', '77777777'];

/** Writes a PNG bit by bit. `pixels[y][x]` is a list of samples; `size` and `data` override what they imply. */
export function png(pixels, { depth = 8, type = 0, interlaced = false, chunks = [], size, data } = {}) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, depth, type, 0, 0, Number(interlaced)]);
  header.writeUInt32BE(size?.[0] ?? pixels[0].length, 0);
  header.writeUInt32BE(size?.[1] ?? pixels.length, 4);
  const rows = interlaced
    ? [...'1234567'].flatMap((pass) => pixels.map((row, y) => row.filter((_, x) => PASSES[y % 8][x % 8] === pass)))
    : pixels;
  const raw = rows
    .filter((row) => row.length > 0)
    .flatMap((row) => {
      const bits = row.flat().map((sample) => sample.toString(2).padStart(depth, '0'));
      return [
        0,
        ...bits
          .join('')
          .match(/.{1,8}/g)
          .map((byte) => Number.parseInt(byte.padEnd(8, '0'), 2)),
      ];
    });
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', header),
    ...chunks,
    chunk('IDAT', deflateSync(data ?? Buffer.from(raw))),
    chunk('IEND', []),
  ]);
}

export const pictureOf = (rows) => png(rows.map((row) => [...row].map((cell) => [cell === '#' ? 0 : 255])));

export function tmx(body, attributes = {}) {
  const all = { orientation: 'orthogonal', width: 3, height: 2, tilewidth: 16, tileheight: 16, ...attributes };
  const list = Object.entries(all).map(([name, value]) => `${name}="${value}"`);
  return `<?xml version="1.0" encoding="UTF-8"?>\n<map ${list.join(' ')}>\n${body}\n</map>\n`;
}

export const tmxLayer = (name, ids) => `<layer name="${name}"><data encoding="csv">${ids}</data></layer>`;
export const tmxProperty = (name, value) => `<properties><property name="${name}" value="${value}"/></properties>`;

/** Tile 1 is plain, 2 collides, 3 costs 5, and 4 is a bridge that costs 2. */
export const TMX_TILES = `
  <tile id="1">${tmxProperty('collides', true)}</tile>
  <tile id="2" class="Mud">${tmxProperty('Cost', 5)}</tile>
  <tile id="3">${tmxProperty('cost', 2)}</tile>`;
export const TMX_TILESET = `<tileset firstgid="1" name="tiles">${TMX_TILES}</tileset>`;

export function ldtkLayer(name, values, more = {}) {
  const size = { __cWid: 3, __cHei: 2, __gridSize: 16 };
  return { __identifier: name, __type: 'IntGrid', ...size, intGridCsv: values, ...more };
}

/** `names` gives the names of each layer's values from 1 up. */
export function ldtk(levels, names = {}) {
  const layers = Object.entries(names).map(([identifier, list]) => ({
    identifier,
    intGridValues: list.map((name, index) => ({ value: index + 1, identifier: name })),
  }));
  return JSON.stringify({ jsonVersion: '1.5.3', defs: { layers }, levels });
}

/** Every move that the graph allows, in order, as in `a>b:2`. */
export function movesIn(input, options) {
  const { map } = readMap(input, options);
  const edges = Array.from({ length: map.edgeCount }, (_, edge) => map.edgeAt(edge));
  const moves = edges.flatMap(({ from, to, cost }) => [
    `${from}>${to}:${cost}`,
    ...(map.directed ? [] : [`${to}>${from}:${cost}`]),
  ]);
  return moves.sort().join(' ');
}
