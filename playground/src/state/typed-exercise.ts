/** An exercise as text, whether it was typed or came from files. */
import { batch, computed, signal } from '@preact/signals';
import { edgeTable, estimateTable, typedForm } from '../model/exercise-tables.js';
import { filesWorker } from '../workers/clients.js';
import type { TypedExercise } from '../workers/read-exercise.js';
import { changeGraph, graph, openExercise } from './exercise.js';
import { clearNotice, showNotes } from './notices.js';
import { show, view } from './playback.js';

export const isTyping = signal(false);
export const refusal = signal<{ readonly field: string; readonly problem: string } | undefined>();

export const shownText = computed(
  (): TypedExercise => ({
    edges: typedForm(edgeTable(graph.value)),
    estimates: typedForm(estimateTable(graph.value)),
    isTwoWay: !graph.value.directed,
  }),
);

/** Outlasts the dialog, so that closing it loses nothing. `of` is the text of the graph that it began from. */
const draft = signal<{ readonly typed: TypedExercise; readonly of: string } | undefined>();

export const typedText = computed(() =>
  draft.value?.of === JSON.stringify(shownText.value) ? draft.value.typed : shownText.value,
);

export function editText(patch: Partial<TypedExercise>): void {
  draft.value = { typed: { ...typedText.value, ...patch }, of: JSON.stringify(shownText.value) };
}

export function stopTyping(): void {
  isTyping.value = false;
  refusal.value = undefined;
}

/** Text that is refused is shown in the dialog, to be put right. */
export async function openText(typed: TypedExercise): Promise<void> {
  const reading = await filesWorker().readExercise(typed, graph.value);
  batch(() => {
    if (view.value !== 'graph') show('graph');
    if ('problem' in reading) {
      if (!isTyping.value) editText(typed);
      refusal.value = reading;
      isTyping.value = true;
      return;
    }
    const { nodes, start, goals, directed } = reading.exercise;
    const ends = `The start is ${nodes[start].name}, and the goal ${goals.map((goal) => nodes[goal].name).join(' or ')}.`;
    draft.value = undefined;
    stopTyping();
    openExercise(reading.exercise);
    // A road map's edges are listed once each, and read one way they give another search than the book's.
    if (directed)
      showNotes([ends, ...reading.notes, 'Each edge runs one way.'], { label: 'Run both ways', run: runBothWays });
    else showNotes([ends, ...reading.notes]);
  });
}

function runBothWays(): void {
  changeGraph({ directed: false });
  clearNotice();
}
