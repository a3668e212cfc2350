/** The sentence for a step, and OPEN and CLOSED as tables. */
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Palette } from '../canvas/palette.js';
import { explainStep, formulaOf, type Ranking } from '../model/explain.js';
import type { Playhead } from '../model/playhead.js';
import { eventAt, type Trace } from '../model/trace.js';
import { formatCost, formatCount } from '../model/words.js';
import { isPlaying, stepToRead } from '../state/playback.js';
import { Swatch } from './readout.js';
import { Sentence } from './sentence.js';

const ROW_HEIGHT = 23;
/** A list may hold a million nodes, so only the rows round the visible ones are in the page. */
const ROWS_IN_PAGE = 120;
const ROWS_ABOVE = 40;

interface StepProps {
  readonly playhead: Playhead | undefined;
  readonly ranking: Ranking;
  nameOf(node: number): string;
}

export function StepSentence({ playhead, ranking, nameOf }: StepProps): VNode {
  playhead?.seek(stepToRead(playhead.length));
  const isCutHere = playhead?.trace.isCut && playhead.step === playhead.length;
  return (
    <Sentence isQuiet={isPlaying.value}>
      {playhead && explainStep(playhead, ranking, nameOf)}
      {isCutHere && ' The recording is full and ends here, though the search went on.'}
    </Sentence>
  );
}

export function StepLists({ playhead, ranking, nameOf }: StepProps): VNode {
  const { open = [[], []], closed = [], next, dropped = 0 } = playhead?.seek(stepToRead(playhead.length)).lists() ?? {};
  const { trace, firstAddition = 0, bound } = playhead ?? {};
  const isTwoSided = ranking.algorithm === 'bidirectional';
  const tagsInOpen = (event: number): Tag[] => {
    const { type } = eventAt(trace as Trace, event);
    const change = type === 'generate' ? 'new' : type === 'improve' ? 'cheaper' : 'reopened';
    return [event >= firstAddition && change, isTwoSided && event === next && 'next'];
  };
  const tagsInClosed = (event: number): Tag[] => [
    eventAt(trace as Trace, event).backward && 'from goal',
    event === closed[0] && 'current',
  ];
  const waiting = { trace, nameOf, tagsOf: tagsInOpen, order: isTwoSided ? 'lowest f first' : 'next to leave first' };
  return (
    <>
      <List {...waiting} name={isTwoSided ? 'Start’s OPEN' : 'OPEN'} colour="open" events={open[0]} />
      {isTwoSided && <List {...waiting} name="Goal’s OPEN" colour="backOpen" events={open[1]} />}
      <List
        name="CLOSED"
        order="latest first"
        colour="closedLast"
        events={closed}
        tagsOf={tagsInClosed}
        {...{ trace, nameOf }}
      />
      <section aria-label="What the numbers mean">
        <p class="hint">
          g is the cost so far, and h an estimate of the rest. Here <b>{formulaOf(ranking)}</b>.
          {bound !== undefined && explainBound(bound)}
          {isTwoSided && explainTurns(dropped)}
        </p>
      </section>
    </>
  );
}

function explainBound(bound: number): string {
  const rise = 'If it finds no goal, the bound rises to the lowest f left out, or further on a long search.';
  return ` This pass leaves out any node whose f is over the bound, ${formatCost(bound)}. ${rise}`;
}

function explainTurns(dropped: number): string {
  const turns = ' The side with the shorter OPEN goes next, counting the entries that it has replaced or dropped.';
  return dropped > 0 ? `${turns} ${formatCount(dropped)} dropped so far could not beat the best meeting.` : turns;
}

type Tag = string | false | undefined;

interface ListProps {
  readonly name: string;
  readonly order: string;
  readonly colour: keyof Palette;
  readonly trace: Trace | undefined;
  readonly events: readonly number[];
  nameOf(node: number): string;
  tagsOf(event: number): Tag[];
}

function List({ name, order, colour, trace, events, nameOf, tagsOf }: ListProps): VNode {
  const topRow = useSignal(0);
  const first = Math.max(0, Math.min(topRow.value - ROWS_ABOVE, events.length - ROWS_IN_PAGE));
  const shown = events.slice(first, first + ROWS_IN_PAGE);
  const [above, below] = [first, events.length - first - shown.length].map((rows) => `${rows * ROW_HEIGHT}px`);
  return (
    <section class="list">
      <h2>
        <Swatch colour={colour} />
        {name} <span data-figure={name}>{formatCount(events.length)}</span>
        <small>{order}</small>
      </h2>
      <section
        class="rows"
        aria-label={`Rows of ${name}`}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        tabIndex={0}
        onScroll={(event) => (topRow.value = Math.floor(event.currentTarget.scrollTop / ROW_HEIGHT))}
      >
        <table aria-label={name} aria-rowcount={events.length + 1} style={{ marginTop: above, marginBottom: below }}>
          <thead>
            <tr aria-rowindex={1}>
              {['Node', 'g', 'h', 'f'].map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map((event, row) => {
              const { node, g, h, f } = eventAt(trace as Trace, event);
              return (
                <tr key={first + row} aria-rowindex={first + row + 2} style={{ height: `${ROW_HEIGHT}px` }}>
                  <th scope="row">
                    {nameOf(node)}
                    {tagsOf(event).map(
                      (tag) =>
                        tag && (
                          <em key={tag} class={tag}>
                            {tag}
                          </em>
                        ),
                    )}
                  </th>
                  <td>{formatCost(g)}</td>
                  <td>{formatCost(h)}</td>
                  <td>{formatCost(f)}</td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </section>
    </section>
  );
}
