/** Netpbm's grey maps: P5 holds bytes, and P2 decimal numbers. */
import { WayfastError } from '../../core/errors.js';
import { checkSize } from '../../grid/map/shape.js';
import type { Picture } from './picture.js';

const [HASH, ZERO, SPACE, LINE_FEED, RETURN] = [...'#0 \n\r'].map((character) => character.charCodeAt(0));

/** The caller adds the file to an error. */
export function decodePgm(bytes: Uint8Array): Picture {
  let offset = 'P5'.length;
  const nextNumber = (): number => {
    for (let inComment = false; offset < bytes.length; offset++) {
      const byte = bytes[offset];
      inComment = byte === HASH || (inComment && byte !== LINE_FEED && byte !== RETURN);
      if (!inComment && byte > SPACE) break;
    }
    const start = offset;
    let number = 0;
    while (bytes[offset] >= ZERO && bytes[offset] < ZERO + 10) number = 10 * number + bytes[offset++] - ZERO;
    if (offset === start) throw damaged();
    return number;
  };
  const [width, height, white] = [nextNumber(), nextNumber(), nextNumber()];
  checkSize(width, height);
  const isText = bytes[1] === ZERO + 2;
  const depth = white > 255 ? 2 : 1;
  // A header written on Windows ends in two bytes.
  const endsInTwo = bytes[offset] === RETURN && bytes.length - offset === 2 + width * height * depth;
  const start = offset + (endsInTwo ? 2 : 1);
  if (white < 1 || white > 65535 || bytes.length - start < width * height * depth) throw damaged();
  const nextSample = (): number => (depth === 1 ? bytes[offset++] : 256 * bytes[offset++] + bytes[offset++]);
  const walk: Picture['walk'] = (visit) => {
    offset = start;
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const shade = (255 * Math.min(isText ? nextNumber() : nextSample(), white)) / white;
        visit(x, y, shade, shade, shade, 255);
      }
    }
  };
  return { width, height, walk };
}

function damaged(): WayfastError {
  return new WayfastError('invalid-file', 'this PGM is damaged or cut short. Save it again.');
}
