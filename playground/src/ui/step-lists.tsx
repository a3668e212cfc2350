/** The sentence for a step, and OPEN and CLOSED as tables. */
import type { VNode } from 'preact';
import type { Algorithm, TraceEvent } from 'wayfast';
import { explainStep } from '../model/explain.js';
import type { Playhead } from '../model/playhead.js';
import { formatCost, formatCount } from '../model/words.js';
import { isPlaying, stepToRead } from '../state/playback.js';
import { Swatch } from './readout.js';

const ROWS = 6;

interface StepProps {
  readonly playhead: Playhead | undefined;
  nameOf(node: number): string;
}

export function Sentence({ playhead, algorithm, nameOf }: StepProps & { readonly algorithm: Algorithm }): VNode {
  playhead?.seek(stepToRead(playhead.length));
  const isCutHere = playhead?.trace.isCut && playhead.step === playhead.length;
  return (
    <p class="sentence" aria-live={isPlaying.value ? 'off' : 'polite'}>
      <span>
        {playhead && explainStep(playhead, algorithm, nameOf)}
        {isCutHere && ' The recording is full and ends here, though the search went on.'}
      </span>
    </p>
  );
}

export function StepLists({ playhead, nameOf }: StepProps): VNode {
  const lists = playhead?.seek(stepToRead(playhead.length)).lists(ROWS);
  const { open = [], closed = [], openCount = 0, closedCount = 0 } = lists ?? {};
  const added = new Map(playhead?.additions.map(({ node, type }) => [node, type === 'generate' ? 'new' : 'cheaper']));

  function table(name: string, order: string, events: readonly TraceEvent<number>[], count: number): VNode {
    const isOpen = name === 'OPEN';
    return (
      <section class="list">
        <h2>
          <Swatch colour={isOpen ? 'open' : 'closedLast'} />
          {name} <span data-figure={name}>{formatCount(count)}</span>
          <small>{order}</small>
        </h2>
        <table aria-label={name}>
          <thead>
            <tr>
              {['Node', 'g', 'h', 'f'].map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {events.map(({ node, g, h, f, backward }, row) => (
              <tr key={row}>
                <th scope="row">
                  {nameOf(node)}
                  {backward && <em>from goal</em>}
                  {isOpen
                    ? added.has(node) && <em>{added.get(node)}</em>
                    : row === 0 && <em class="current">current</em>}
                </th>
                <td>{formatCost(g)}</td>
                <td>{formatCost(h)}</td>
                <td>{formatCost(f)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    );
  }
  return (
    <>
      {table('OPEN', 'next to leave first', open, openCount)}
      {table('CLOSED', 'latest first', closed, closedCount)}
    </>
  );
}
