/** Which shades of a picture are walls. */
import { Legend } from '../legend.js';
import { named } from '../options.js';
import type { Source } from '../source.js';

export const WHITE = 255;
const DARKEST_OPEN = 128;
/** Two groups of shades that are closer than this are one, as on scanned paper. */
const LEAST_CONTRAST = 24;
/** Fewer pixels than this share of a group are marks on it. */
const FEW = 0.05;

/** Whether the picture is a maze with two gaps when the shades below this one are walls. */
type MazeTest = (darkestOpen: number) => boolean;

/** What each shade costs, by how many pixels have it. */
export function costsOfShades(source: Source, counts: Float64Array, isMaze: MazeTest): number[] {
  const { options, notes } = source;
  const legend = new Legend(source);
  const darkestOpen = options.asCosts || legend.decidesWalls ? 0 : darkestOpenOf(source, counts, isMaze);
  const costs = Array.from(counts, (count, shade) => {
    if (count > 0 && legend.costOf(shade) === Infinity) return Infinity;
    return options.asCosts ? WHITE / shade : shade < darkestOpen ? Infinity : 1;
  });
  legend.addNotes();
  if (options.asCosts)
    notes.push('Shades were read as costs: white is 1, mid grey 2, a quarter bright 4, and black a wall.');
  return costs;
}

function darkestOpenOf({ options, notes }: Source, counts: Float64Array, isMaze: MazeTest): number {
  const between = (from: number, to: number): number =>
    counts.subarray(from, to).reduce((sum, count) => sum + count, 0);
  const dim = splitOf(counts.subarray(0, DARKEST_OPEN)) ?? DARKEST_OPEN;
  const pale = DARKEST_OPEN + (splitOf(counts.subarray(DARKEST_OPEN)) ?? 0);
  const [dark, light] = [between(0, DARKEST_OPEN), between(DARKEST_OPEN, WHITE + 1)];
  const [darkGrey, lightGrey] = [between(dim, DARKEST_OPEN), between(DARKEST_OPEN, pale)];
  const hasGreyWalls = (): boolean =>
    dark < FEW * lightGrey || (lightGrey > FEW * dark && !isMaze(DARKEST_OPEN) && isMaze(pale));
  const guess = options.format ? undefined : light < FEW * darkGrey ? dim : hasGreyWalls() ? pale : undefined;
  if (guess) {
    const reason = guess === dim ? 'The floor is dark' : 'The walls are light';
    notes.push(
      `${reason}, so shades up to ${guess - 1} of 255 were read as walls. To choose, use ${named('walls', options)}.`,
    );
    return guess;
  }
  notes.push(`Dark pixels were read as walls. To read shades as costs, use ${named('asCosts', options)}.`);
  if (lightGrey > dark / 2)
    notes.push(`Light grey is open. To make it a wall, give 0-${pale - 1} to ${named('walls', options)}.`);
  return DARKEST_OPEN;
}

/** Halfway between the means of the two groups that Otsu's method finds. Undefined if the shades are all alike. */
function splitOf(counts: Float64Array): number | undefined {
  const total = counts.reduce((sum, count) => sum + count);
  const totalShade = counts.reduce((sum, count, shade) => sum + count * shade, 0);
  let [dark, darkShade, best] = [0, 0, 0];
  let split: number | undefined;
  for (const [shade, count] of counts.entries()) {
    dark += count;
    darkShade += count * shade;
    const [low, high] = [darkShade / dark, (totalShade - darkShade) / (total - dark)];
    const spread = dark * (total - dark) * (high - low) ** 2;
    if (spread > best) [best, split] = [spread, high - low < LEAST_CONTRAST ? undefined : Math.ceil((low + high) / 2)];
  }
  return split;
}
