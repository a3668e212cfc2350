/** The textbook exercise: a small graph of named nodes, with a table of estimates. */
import type { VNode } from 'preact';
import { GraphStage } from '../canvas/graph-stage.js';
import { exerciseCode } from '../model/code.js';
import { GRAPH_MODES } from '../model/exercise.js';
import { edgeTable, estimateTable, routeTable, type Table } from '../model/exercise-tables.js';
import { searchTitle } from '../model/explain.js';
import { ALGORITHMS } from '../model/settings.js';
import { graph, graphOutcomes, methods, review, setMode } from '../state/exercise.js';
import { Comparison, LETTERS, SIDES } from '../ui/comparison.js';
import { Button } from '../ui/controls.js';
import { GraphAnswer, GraphMethodControls, GraphSources } from '../ui/graph-panel.js';
import { GraphParts, GraphToolbar } from '../ui/graph-toolbar.js';
import { PlaybackControls } from '../ui/playback-controls.js';
import { describeResult, Key, type KeyEntry, PATH_ENTRY, Readout, searchEntries } from '../ui/readout.js';
import { type Download, forEachSearch, type ShareItems, screenshotOf, traceDownloads } from '../ui/share-items.js';
import { StepLists, StepSentence } from '../ui/step-lists.js';
import { filesWorker } from '../workers/clients.js';

const MODE_LABELS = { steps: 'One search', compare: 'Two searches', edit: 'Edit' };
const PARENT_ENTRY: KeyEntry = ['From parent', 'open', 'line'];

export function GraphView(): VNode {
  const { mode, method } = graph.value;
  const { playhead } = graphOutcomes.value[0];
  return (
    <>
      <div class="workspace exercise" aria-busy={false}>
        <fieldset class="segments modes" aria-label="What to do">
          {GRAPH_MODES.map((each) => (
            <Button key={each} label={MODE_LABELS[each]} aria-pressed={mode === each} onClick={() => setMode(each)} />
          ))}
        </fieldset>
        {mode === 'compare' ? <TwoSearches /> : <OneSearch />}
      </div>
      <aside>
        <GraphSources />
        {mode === 'edit' && <GraphParts />}
        {mode === 'steps' && <GraphMethodControls of="method" title="Search" />}
        {mode === 'steps' && <StepLists playhead={playhead} ranking={method} nameOf={nameOf} />}
        {mode === 'compare' &&
          SIDES.map((side, search) => <GraphMethodControls key={side} of={side} title={`Search ${LETTERS[search]}`} />)}
        <GraphAnswer />
      </aside>
    </>
  );
}

function nameOf(node: number): string {
  return graph.value.nodes[node].name;
}

function OneSearch(): VNode {
  const { name, mode, method } = graph.value;
  const [{ result, playhead }] = graphOutcomes.value;
  const { figures, problem } = describeResult(result);
  const subtitle = `${ALGORITHMS[method.algorithm].name} · h is ${review.value.verdict}`;
  // A graph that is being drawn has no route for most of the time, and the message would cover it.
  return (
    <>
      <Readout title={name} subtitle={subtitle} figures={figures} problem={mode === 'edit' ? undefined : problem} />
      <GraphStage label="Graph drawing" />
      <Key entries={mode === 'edit' ? [PATH_ENTRY] : [...searchEntries([method]), PARENT_ENTRY]} />
      {mode === 'edit' ? (
        <GraphToolbar />
      ) : (
        <PlaybackControls length={playhead.length}>
          <StepSentence playhead={playhead} ranking={method} nameOf={nameOf} />
        </PlaybackControls>
      )}
    </>
  );
}

function TwoSearches(): VNode {
  const outcomes = graphOutcomes.value;
  return (
    <Comparison
      rankings={methods.value}
      outcomes={outcomes}
      colourKey={<Key entries={[...searchEntries(methods.value), PARENT_ENTRY]} />}
      findingsOf={(search) => describeResult(outcomes[search].result)}
      stageOf={(search) => <GraphStage search={search} label={`Graph of search ${LETTERS[search]}`} />}
    />
  );
}

function csv(label: string, ending: string, table: Table): Download {
  return { label, ending, make: () => filesWorker().writeTable(table) };
}

export function graphShareItems(): ShareItems {
  const exercise = graph.value;
  const { name, nodes, start, goals, directed } = exercise;
  const outcomes = graphOutcomes.value;
  const names = nodes.map((node) => node.name);
  const problem = `${name}, from ${names[start]} to ${goals.map(nameOf).join(' or ')}`;
  const downloads = Object.fromEntries([
    ['Graph', [csv('Edges', '-edges.csv', edgeTable(exercise)), csv('Estimates', '-h.csv', estimateTable(exercise))]],
    ...forEachSearch('Picture', methods.value, (search) => [screenshotOf(search)]),
    ...forEachSearch('Trace', methods.value, (search) => {
      const method = methods.value[search];
      return traceDownloads(outcomes[search].playhead.trace, { names }, searchTitle(method, problem), method);
    }),
    ...forEachSearch('Route', methods.value, (search) => {
      const { path } = outcomes[search].result;
      return path.length > 0 ? [csv('CSV', '-route.csv', routeTable(exercise, path))] : [];
    }),
  ]);
  const caveat = `wayfast solve reads these with --estimates${directed ? '' : ' and --undirected'}.`;
  return { name, code: exerciseCode(exercise, methods.value), downloads, caveats: { Graph: caveat } };
}
