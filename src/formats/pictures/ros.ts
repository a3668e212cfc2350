/** The occupancy maps of ROS's map_server: a YAML file of thresholds, and the picture that it names. */
import { hasPngSignature } from 'fast-png';
import * as v from 'valibot';
import { parse, YAMLParseError } from 'yaml';
import { printable } from '../../core/errors.js';
import { Grid } from '../../grid/index.js';
import { checked, NUMBER } from '../documents.js';
import { checkFileSize, type Source } from '../source.js';
import type { Reading } from '../types.js';
import { decodePgm } from './pgm.js';
import { type Picture, rgbaOf } from './picture.js';
import { decodePng } from './png-image.js';
import { hasJpegSignature, hasPgmSignature } from './signatures.js';

const MAX_YAML_BYTES = 2 ** 16;
/** What map_saver writes for unknown ground. Some of its versions also write a threshold that would make this free. */
const UNKNOWN_SHADE = 205;
/** Halfway to the shade of free ground. */
const JPEG_BLUR = 24;

const SETTINGS = v.object({
  image: v.string(),
  resolution: v.optional(NUMBER),
  negate: v.optional(v.union([v.boolean(), NUMBER]), false),
  free_thresh: v.optional(NUMBER, 0.196),
  mode: v.optional(v.pipe(v.string(), v.toLowerCase(), v.picklist(['trinary', 'scale', 'raw'])), 'trinary'),
});

type Decoder = (file: Source) => Picture;

/** The JPEG decoder is large, so the caller supplies it. */
export function readRos(source: Source, decodeJpeg?: Decoder): Reading {
  const isBare = hasPgmSignature(bytesOf(source));
  const settings = checked(source, SETTINGS, isBare ? { image: '' } : yamlOf(source), 'the map');
  const { image, resolution, negate, free_thresh: threshold, mode } = settings;
  // The path is often an absolute one from the robot.
  const file = isBare ? source : (source.neighbour(image) ?? source.neighbour(image.replace(/^.*[\\/]/s, '')));
  if (!file) throw source.missing('picture', image);
  const picture = file.at({}, () => pictureOf(file, decodeJpeg));
  const blur = hasJpegSignature(bytesOf(file)) ? JPEG_BLUR : 0;
  const map = new Grid(picture.width, picture.height);
  const draw = (): void =>
    picture.walk((x, y, red, green, blue, alpha) => {
      const shade = (red + green + blue) / 3;
      const occupancy = mode === 'raw' ? shade / 100 : (negate ? shade : 255 - shade) / 255;
      const isUnknown = alpha < 255 || (mode === 'trinary' && !negate && Math.abs(shade - UNKNOWN_SHADE) <= blur);
      if (isUnknown || !(occupancy < threshold)) map.setCost(x, y, Infinity);
    });
  file.at({}, draw);
  const scale = resolution ? ` Costs count cells of ${resolution} m, and (0, 0) is the top left.` : '';
  const subject = isBare ? "With ROS's usual thresholds, free" : 'Free';
  source.notes.push(`${subject} cells were read as open, and occupied or unknown ones as walls.${scale}`);
  return { map, pixels: () => rgbaOf(picture) };
}

function bytesOf(source: Source): Uint8Array {
  return source.bytes ?? new TextEncoder().encode(source.text);
}

function yamlOf(source: Source): unknown {
  const { text } = source;
  source.at({}, () => checkFileSize(text.length, MAX_YAML_BYTES));
  try {
    return parse(text.replace(/\r\n?/g, '\n'), { logLevel: 'error' });
  } catch (error) {
    const line = error instanceof YAMLParseError ? error.linePos?.[0].line : undefined;
    throw source.error(`this is not valid YAML (${printable((error as Error).message.split('\n')[0])}).`, { line });
  }
}

function pictureOf(file: Source, decodeJpeg?: Decoder): Picture {
  const bytes = bytesOf(file);
  if (hasPgmSignature(bytes)) return decodePgm(bytes);
  if (hasPngSignature(bytes)) return decodePng(bytes);
  if (decodeJpeg && hasJpegSignature(bytes)) return decodeJpeg(file);
  throw file.error("a ROS map's picture must be a PGM, a PNG, or a JPEG whose name ends in .jpg. Save it as one.");
}
