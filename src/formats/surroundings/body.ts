/**
 * Takes away what people put round a map or a table, so that recognition and the readers see only its rows. Lines are
 * emptied, not removed, so that messages count them as an editor does. To take away something new, add a row.
 */
import type { Source } from '../source.js';
import { cutCounts } from './counts.js';
import { cutEnding, cutRemarks } from './endings.js';
import type { Cut } from './lines.js';
import { cutBrackets, cutFrame, cutIndent, cutRowNumbers, cutTableRules } from './sides.js';
import { cutLegend } from './written-legend.js';

/** From the outside in. Each is given the text that those above it left, with `\n` for its line ends. */
const CUTS: readonly ((text: string, source: Source) => Cut | undefined)[] = [
  cutEnding,
  cutLegend,
  cutRemarks,
  cutTableRules,
  cutFrame,
  cutBrackets,
  cutCounts,
  cutRowNumbers,
  cutIndent,
];

export function bodyOf(source: Source): Source {
  const whole = source.text.replace(/\r\n?/g, '\n');
  let text = whole;
  for (const find of CUTS) {
    const cut = find(text, source);
    if (!cut?.text.trim()) continue;
    text = cut.text;
    if (cut.note) source.notes.push(cut.note);
    Object.assign(source.says, cut.says);
  }
  return text === whole ? source : source.withText(text);
}
