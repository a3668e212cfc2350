/** An exercise as text: a list of edges, and a table of estimates. */
import { FolderOpen } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useId } from 'preact/hooks';
import { FIELD_LABELS } from '../model/reader-fields.js';
import { report } from '../state/notices.js';
import { editText, openText, refusal, stopTyping, typedText } from '../state/typed-exercise.js';
import { Button, IconButton, Switch } from './controls.js';
import { Dialog } from './dialog.js';
import { pickFiles } from './file-picker.js';

/** Far more than the reader takes, so that it is the one to refuse. */
const MOST_BYTES_SHOWN = 2 ** 20;

export function GraphDialog(): VNode {
  const typed = typedText.value;
  // A dropped map takes the page to another view.
  useEffect(() => stopTyping, []);
  return (
    <Dialog title="Type a graph" onClose={stopTyping}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          openText(typed).catch(report);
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
            onChange={(edges) => editText({ edges })}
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
            onChange={(estimates) => editText({ estimates })}
          />
        </div>
        <Switch label={FIELD_LABELS.directed} value={typed.isTwoWay} onChange={(isTwoWay) => editText({ isTwoWay })} />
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
