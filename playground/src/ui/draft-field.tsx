import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { ChangeRun } from '../state/store.js';
import { TextField } from './controls.js';

interface DraftFieldProps<Value> {
  readonly label: string;
  readonly value: Value;
  /** Shown while the text is not a value. */
  readonly hint: string;
  write(value: Value): string;
  read(text: string): Value | undefined;
  onChange(value: Value): void;
}

/**
 * Uses what is typed as soon as it is a value. Text that is not one yet is kept until the value is replaced.
 * One visit to the field is one undo step.
 */
export function DraftField<Value>({ label, value, hint, write, read, onChange }: DraftFieldProps<Value>): VNode {
  const written = write(value);
  const typing = useMemo(() => new ChangeRun(), []);
  const draft = useSignal<{ readonly text: string; readonly of: string } | undefined>(undefined);
  const text = draft.value?.of === written ? draft.value.text : written;
  const isUnfinished = text !== written && read(text) === undefined;
  return (
    <>
      <TextField
        label={label}
        value={text}
        aria-invalid={isUnfinished}
        onInput={({ currentTarget }) => {
          const typed = read(currentTarget.value) ?? value;
          draft.value = { text: currentTarget.value, of: write(typed) };
          if (write(typed) !== written) typing.add(() => onChange(typed));
        }}
        onBlur={() => typing.end()}
      />
      {isUnfinished && <p class="hint">{hint}</p>}
    </>
  );
}
