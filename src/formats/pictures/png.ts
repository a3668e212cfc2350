import { hasPngSignature } from 'fast-png';
import type { Source } from '../source.js';
import type { Reading } from '../types.js';
import { readPicture } from './picture.js';
import { decodePng } from './png-image.js';

export function readPng(source: Source): Reading {
  const { bytes } = source;
  if (bytes && hasPngSignature(bytes)) return readPicture(source, decodePng(bytes));
  throw source.error('this is not a PNG file. Save it as PNG, and give its bytes.');
}
