/** Two searches that are played side by side. */
import type { VNode } from 'preact';
import type { PathResult } from 'wayfast';
import { formulaOf, type Ranking, weightOf } from '../model/explain.js';
import type { Playhead } from '../model/playhead.js';
import { ALGORITHMS } from '../model/settings.js';
import { formatCost, formatCount } from '../model/words.js';
import { stepWithin } from '../state/playback.js';
import { PlaybackControls } from './playback-controls.js';
import { type Findings, Readout } from './readout.js';
import { Sentence } from './sentence.js';

export const SIDES = ['method', 'rival'] as const;
export const LETTERS = ['A', 'B'];

interface Searched {
  readonly result?: PathResult<unknown> | undefined;
  readonly playhead?: Playhead | undefined;
}

interface ComparisonProps {
  readonly rankings: readonly Ranking[];
  /** May be empty until the searches have run. */
  readonly outcomes: readonly Searched[];
  readonly colourKey: VNode;
  findingsOf(search: number): Findings;
  stageOf(search: number): VNode;
}

export function Comparison({ rankings, outcomes, colourKey, findingsOf, stageOf }: ComparisonProps): VNode {
  return (
    <>
      <div class="panes">
        {rankings.map((ranking, search) => (
          <section key={LETTERS[search]} class="pane" aria-label={`Side ${LETTERS[search]}`}>
            <PaneReadout {...{ search, ranking }} playhead={outcomes[search]?.playhead} {...findingsOf(search)} />
            {stageOf(search)}
          </section>
        ))}
      </div>
      {colourKey}
      <Sentence>{verdict(rankings, outcomes)}</Sentence>
      <PlaybackControls length={Math.max(0, ...outcomes.map(({ playhead }) => playhead?.length ?? 0))} />
    </>
  );
}

interface PaneProps extends Findings {
  readonly search: number;
  readonly ranking: Ranking;
  readonly playhead: Playhead | undefined;
}

function PaneReadout({ search, ranking, playhead, ...findings }: PaneProps): VNode {
  const length = playhead?.length ?? 0;
  const step = stepWithin(length);
  const progress =
    step < length ? `at step ${formatCount(step)}` : playhead?.trace.isCut ? 'recording full' : 'finished';
  const weighted = weightOf(ranking) > 1 && formulaOf(ranking);
  const subtitle = [`Search ${LETTERS[search]}`, weighted, length > 0 && progress].filter(Boolean).join(' · ');
  return <Readout title={ALGORITHMS[ranking.algorithm].name} subtitle={subtitle} {...findings} />;
}

function verdict(rankings: readonly Ranking[], outcomes: readonly Searched[]): string {
  const results = outcomes.flatMap(({ result }) => (result?.status === 'found' ? [result] : []));
  if (results.length < 2) return '';
  const [one, rival] = rankings.map(({ algorithm }) => ALGORITHMS[algorithm].name);
  const names = one === rival ? LETTERS.map((letter) => `Search ${letter}`) : [one, rival];
  const better = results[0].stats.expanded <= results[1].stats.expanded ? 0 : 1;
  const [betterResult, other] = [results[better], results[1 - better]];
  const share = (100 * betterResult.stats.expanded) / other.stats.expanded;
  const work =
    betterResult.stats.expanded === other.stats.expanded
      ? `${names[better]} expands as many nodes as ${names[1 - better]}`
      : `${names[better]} expands ${formatCost(Number(share.toPrecision(2)))}% as many nodes as ${names[1 - better]}`;
  const excess = betterResult.cost - other.cost;
  if (Math.abs(excess) <= other.cost * 1e-9) return `${work}, and their paths cost the same.`;
  return `${work}, ${excess > 0 ? 'but' : 'and'} its path costs ${formatCost(Math.abs(excess))} ${excess > 0 ? 'more' : 'less'}.`;
}
