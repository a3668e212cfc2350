/** The Graph view's panel: where the exercise comes from, how it is searched, and the answer. */
import type { VNode } from 'preact';
import { GRAPH_ALGORITHMS, type GraphMethod } from '../model/exercise.js';
import { BLANK_EXERCISE, EXERCISES } from '../model/exercise-examples.js';
import { ALGORITHMS } from '../model/settings.js';
import { formatCost } from '../model/words.js';
import {
  adjustGraph,
  changeGraph,
  graph,
  graphOutcomes,
  graphTool,
  leastCost,
  openExercise,
  review,
} from '../state/exercise.js';
import { isTyping } from '../state/typed-exercise.js';
import { LETTERS } from './comparison.js';
import { Button, Section, Select } from './controls.js';
import { GraphDialog } from './graph-dialog.js';
import { WeightSlider } from './search-controls.js';

const ROUNDING = 1e-9;

export function GraphSources(): VNode {
  const { nodes, start, goals } = graph.value;
  const names = nodes.map(({ name }, node) => [String(node), name] as const);
  const several = goals.length > 1 ? [['', goals.map((goal) => nodes[goal].name).join(' or ')] as const] : [];
  function draw(): void {
    graphTool.value = 'draw';
    openExercise(BLANK_EXERCISE, 'edit');
  }
  return (
    <Section title="Exercise">
      <div class="row">
        <Button label="Type a graph" onClick={() => (isTyping.value = true)} />
        <Button label="Draw a new one" onClick={draw} />
      </div>
      <fieldset class="chips" aria-label="Examples">
        {EXERCISES.map((example) => (
          <Button key={example.name} label={example.name} onClick={() => openExercise(example)} />
        ))}
      </fieldset>
      <div class="ends">
        <Select label="From" value={String(start)} options={names} onChange={(node) => changeGraph({ start: +node })} />
        <Select
          label="To"
          value={goals.length > 1 ? '' : String(goals[0])}
          options={[...several, ...names]}
          onChange={(node) => changeGraph({ goals: [+node] })}
        />
      </div>
      {isTyping.value && <GraphDialog />}
    </Section>
  );
}

export function GraphMethodControls({ of, title }: { readonly of: 'method' | 'rival'; readonly title: string }): VNode {
  const method = graph.value[of];
  const patched = (patch: Partial<GraphMethod>): object => ({ [of]: { ...method, ...patch } });
  return (
    <Section title={title}>
      <Select
        label="Algorithm"
        value={method.algorithm}
        options={GRAPH_ALGORITHMS.map((algorithm) => [algorithm, ALGORITHMS[algorithm].name])}
        onChange={(algorithm) => changeGraph(patched({ algorithm }))}
      />
      <WeightSlider ranking={method} onChange={(weight) => adjustGraph(patched({ weight }))} />
      {method.algorithm === 'bidirectional' && <p class="hint">The half that runs from the goal uses h = 0.</p>}
    </Section>
  );
}

export function GraphAnswer(): VNode {
  const { verdict, faults } = review.value;
  const least = leastCost.value;
  const results = graphOutcomes.value.map(({ result }) => result);
  return (
    <Section title="Answer">
      {results.map(({ path, cost }, search) => (
        <p key={search} class="route">
          {results.length > 1 && `Search ${LETTERS[search]}: `}
          <b>{path.map((node) => graph.value.nodes[node].name).join(' → ') || 'No route'}</b>
          {path.length > 0 && ` costs ${formatCost(cost)}`}
          {cost > least * (1 + ROUNDING) ? `, but the cheapest route costs ${formatCost(least)}.` : '.'}
        </p>
      ))}
      {(faults.length > 0 ? faults : [`The estimates are ${verdict}.`]).map((sentence) => (
        <p key={sentence} class={faults.length > 0 ? 'fault' : 'hint'}>
          {sentence}
        </p>
      ))}
    </Section>
  );
}
