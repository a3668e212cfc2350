/** The figures above a canvas, and the key below it. */
import type { VNode } from 'preact';
import type { PathResult } from 'wayfast';
import { cssColour } from '../../../src/render/index.js';
import type { Palette } from '../canvas/palette.js';
import type { Ranking } from '../model/explain.js';
import { formatCost, formatCount, formatTime, REASONS } from '../model/words.js';
import { view } from '../state/playback.js';
import type { Outcome } from '../state/solving.js';
import { scene } from '../state/store.js';
import { palette } from '../state/theme.js';

export const NO_FIGURE = '–';

interface ReadoutProps {
  readonly title: string;
  readonly subtitle: string;
  /** The first is the main one. */
  readonly figures: Readonly<Record<string, string>>;
  /** Why there is no answer. */
  readonly problem?: string | undefined;
}

export function Readout({ title, subtitle, figures, problem }: ReadoutProps): VNode {
  return (
    <div class="readout">
      <div class="heading">
        <hgroup>
          <h2 title={title}>{title}</h2>
          <p>{subtitle}</p>
        </hgroup>
        <p class="problem" aria-live="polite">
          {problem}
        </p>
      </div>
      <dl>
        {Object.entries(figures).map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd data-figure={name}>{figure}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

export type Findings = Omit<ReadoutProps, 'title' | 'subtitle'>;

/** For a search that is too short to time. */
export function describeResult({ cost, stats, reason }: PathResult<unknown>): Findings {
  return {
    figures: { Cost: formatCost(cost), Expanded: formatCount(stats.expanded) },
    problem: reason && REASONS[reason],
  };
}

export function describeOutcome({ result, milliseconds, refusal }: Outcome = {}): Findings {
  return {
    figures: {
      Cost: result ? formatCost(result.cost) : NO_FIGURE,
      Expanded: result && milliseconds !== undefined ? formatCount(result.stats.expanded) : NO_FIGURE,
      Time: milliseconds === undefined ? NO_FIGURE : formatTime(milliseconds),
    },
    problem: refusal ?? (result?.reason && REASONS[result.reason]),
  };
}

type Shape = 'cell' | 'line' | 'ring' | 'dot' | 'diamond' | 'dashes';

export function Swatch({ colour, shape = 'cell' }: { readonly colour: keyof Palette; readonly shape?: Shape }): VNode {
  return <i class={`swatch ${shape}`} style={{ color: cssColour(palette.value[colour]) }} />;
}

export type KeyEntry = readonly [text: string, colour: keyof Palette, shape?: Shape];

export const PATH_ENTRY: KeyEntry = ['Path', 'path', 'line'];

export function linkEntries(): KeyEntry[] {
  const { portals, wrap } = scene.value.links;
  const entries: KeyEntry[] = [];
  if (portals.length > 0) entries.push(['Portal', 'portal', 'diamond']);
  if (wrap) entries.push(['Wraps', 'portal', 'dashes']);
  return entries;
}

export function searchEntries(methods: readonly Ranking[]): KeyEntry[] {
  const entries: KeyEntry[] = [PATH_ENTRY, ['OPEN', 'open'], ['CLOSED', 'closedLast']];
  if (methods.some(({ algorithm }) => algorithm === 'bidirectional')) entries.push(['From the goal', 'backOpen']);
  return entries;
}

/** The key to the searches in view, with a view's own entries after theirs. */
export function SearchKey({ also }: { readonly also: readonly KeyEntry[] }): VNode {
  const { method, rival } = scene.value;
  const methods = view.value === 'compare' ? [method, rival] : [method];
  return <Key entries={[...searchEntries(methods), ...also, ...linkEntries()]} />;
}

export function Key({ entries }: { readonly entries: readonly KeyEntry[] }): VNode {
  return (
    <ul class="key" aria-label="Key">
      {entries.map(([text, colour, shape]) => (
        <li key={text}>
          <Swatch colour={colour} shape={shape} />
          {text}
        </li>
      ))}
    </ul>
  );
}
