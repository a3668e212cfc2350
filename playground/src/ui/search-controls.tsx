/** The choices that the Map, Step through and Compare views share. */
import type { VNode } from 'preact';
import { DIAGONAL_RULES, hasTrait } from '../../../src/core/names.js';
import { type Ranking, weightOf } from '../model/explain.js';
import {
  ALGORITHMS,
  appliesTo,
  DIAGONAL_LABELS,
  HEURISTIC_LABELS,
  heuristicsFor,
  keysOf,
  MAX_UNIT_SIZE,
  MAX_WEIGHT,
  type Method,
  type Movement,
} from '../model/settings.js';
import { adjust, change, commit, scene } from '../state/store.js';
import { Section, Select, Slider, Switch } from './controls.js';

export function MethodControls({ of = 'method' }: { readonly of?: 'method' | 'rival' }): VNode {
  const { board, [of]: method } = scene.value;
  const takesHeuristic = hasTrait(method.algorithm, 'heuristic');
  const heuristics = heuristicsFor(board);
  const patched = (patch: Partial<Method>): object => ({ [of]: { ...method, ...patch } });
  return (
    <>
      <Select
        label="Algorithm"
        value={method.algorithm}
        options={keysOf(ALGORITHMS).map((algorithm) => [algorithm, ALGORITHMS[algorithm].name])}
        onChange={(algorithm) => change(patched({ algorithm }))}
      />
      <Select
        label="Heuristic"
        value={!takesHeuristic ? 'zero' : heuristics.includes(method.heuristic) ? method.heuristic : 'default'}
        options={heuristics.map((heuristic) => [heuristic, HEURISTIC_LABELS[heuristic]])}
        disabled={!takesHeuristic}
        onChange={(heuristic) => change(patched({ heuristic }))}
      />
      <WeightSlider ranking={method} onChange={(next) => adjust(patched({ weight: next }))} />
      <p class="hint">{caveat(method, weightOf(method)) ?? ALGORITHMS[method.algorithm].about}</p>
    </>
  );
}

export function WeightSlider({
  ranking,
  onChange,
}: {
  readonly ranking: Ranking;
  onChange(weight: number): void;
}): VNode {
  const weight = weightOf(ranking);
  return (
    <Slider
      label="Weight"
      value={weight}
      text={`${weight.toFixed(1)}×`}
      range={[1, MAX_WEIGHT, 0.1]}
      disabled={!hasTrait(ranking.algorithm, 'weight')}
      onChange={onChange}
      onSettle={commit}
    />
  );
}

/** A warning for choices that may not give a cheapest path. */
function caveat({ algorithm, heuristic }: Method, weight: number): string | undefined {
  const { board, movement } = scene.value;
  const cutsCorners = algorithm === 'any-angle' || (appliesTo(board).diagonal && movement.diagonal !== 'never');
  if (hasTrait(algorithm, 'heuristic') && heuristic === 'manhattan' && cutsCorners) {
    return 'Manhattan distance overestimates diagonal moves, so the path may not be the cheapest.';
  }
  return weight > 1
    ? `A weight trades exactness for speed: the path costs at most ${weight} times the least.`
    : undefined;
}

export function MovementControls(): VNode {
  const { board, movement } = scene.value;
  const applies = appliesTo(board);
  const size = applies.size ? movement.size : 1;
  const patched = (patch: Partial<Movement>): object => ({ movement: { ...movement, ...patch } });
  return (
    <Section title="Movement">
      <Select
        label="Diagonals"
        value={applies.diagonal ? movement.diagonal : 'never'}
        options={DIAGONAL_RULES.map((rule) => [rule, DIAGONAL_LABELS[rule]])}
        disabled={!applies.diagonal}
        onChange={(diagonal) => change(patched({ diagonal }))}
      />
      <Slider
        label="Unit size"
        value={size}
        text={`${size}×${size}`}
        range={[1, MAX_UNIT_SIZE]}
        disabled={!applies.size}
        onChange={(next) => adjust(patched({ size: next }))}
        onSettle={commit}
      />
      <Switch
        label="Smooth the path"
        value={applies.smooth && movement.smooth}
        disabled={!applies.smooth}
        onChange={(smooth) => change(patched({ smooth }))}
      />
    </Section>
  );
}
