/** An exercise as text: a list of edges, and a table of estimates. */
import { signal, useSignal } from '@preact/signals';
import { FolderOpen } from 'lucide-preact';
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { edgeTable, estimateTable, typedForm } from '../model/exercise-tables.js';
import { FIELD_LABELS } from '../model/reader-fields.js';
import { graph, openExercise } from '../state/exercise.js';
import { report, showNotes } from '../state/notices.js';
import { filesWorker } from '../workers/clients.js';
import type { TypedExercise } from '../workers/read-exercise.js';
import { Button, IconButton, Switch } from './controls.js';
import { Dialog } from './dialog.js';
import { pickFiles } from './file-picker.js';

/** Far more than the reader takes, so that it is the one to refuse. */
const MOST_BYTES_SHOWN = 2 ** 20;

/** Outlasts the dialog, so that closing it loses nothing. `of` is the text of the graph that it began from. */
const draft = signal<{ readonly typed: TypedExercise; readonly of: string } | undefined>();

export function GraphDialog({ onClose }: { onClose(): void }): VNode {
  const refusal = useSignal<{ readonly field: string; readonly problem: string } | undefined>(undefined);
  const current = {
    edges: typedForm(edgeTable(graph.value)),
    estimates: typedForm(estimateTable(graph.value)),
    isTwoWay: !graph.value.directed,
  };
  const of = JSON.stringify(current);
  const typed = draft.value?.of === of ? draft.value.typed : current;
  const edit = (patch: Partial<TypedExercise>): void => {
    draft.value = { typed: { ...typed, ...patch }, of };
  };

  async function use(): Promise<void> {
    const reading = await filesWorker().readExercise(typed, graph.value);
    if ('problem' in reading) {
      refusal.value = reading;
      return;
    }
    const { nodes, start, goals } = reading.exercise;
    const ends = `The start is ${nodes[start].name}, and the goal ${goals.map((goal) => nodes[goal].name).join(' or ')}.`;
    draft.value = undefined;
    onClose();
    openExercise(reading.exercise);
    showNotes([ends, ...reading.notes]);
  }

  return (
    <Dialog title="Type a graph" onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          use().catch(report);
        }}
      >
        <div class="texts">
          <TextBox
            label="Edges"
            text={typed.edges}
            isRefused={refusal.value?.field === 'edges'}
            hint={
              <>
                One on each line, such as <code>S, A, 3</code> or <code>S -&gt; A 3</code>. A matrix or DOT works too.
              </>
            }
            onChange={(edges) => edit({ edges })}
          />
          <TextBox
            label="Estimates"
            text={typed.estimates}
            isRefused={refusal.value?.field === 'estimates'}
            hint={
              <>
                Each node and its h, such as <code>A, 6</code> or <code>h(A) = 6</code>. Left empty, every h is 0.
              </>
            }
            onChange={(estimates) => edit({ estimates })}
          />
        </div>
        <Switch label={FIELD_LABELS.directed} value={typed.isTwoWay} onChange={(isTwoWay) => edit({ isTwoWay })} />
        <footer>
          <p class="refusal" role="alert">
            {refusal.value?.problem}
          </p>
          <Button class="primary" type="submit" label="Use this graph" />
        </footer>
      </form>
    </Dialog>
  );
}

interface TextBoxProps {
  readonly label: string;
  readonly text: string;
  readonly hint: VNode;
  readonly isRefused: boolean;
  onChange(text: string): void;
}

function TextBox({ label, text, hint, isRefused, onChange }: TextBoxProps): VNode {
  const id = useId();
  const load = ([file]: File[]): unknown => file?.slice(0, MOST_BYTES_SHOWN).text().then(onChange, report);
  return (
    <div class="text-box">
      <label for={id}>{label}</label>
      <IconButton
        icon={FolderOpen}
        label={`Read the ${label.toLowerCase()} from a file`}
        onClick={() => pickFiles(load)}
      />
      <textarea
        id={id}
        class="code"
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        value={text}
        aria-invalid={isRefused}
        aria-describedby={`${id}-hint`}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      <p class="hint" id={`${id}-hint`}>
        {hint}
      </p>
    </div>
  );
}
