/** Asks the user for what a file does not say. The fields are the reader's options. */
import { useSignal } from '@preact/signals';
import { FilePlus } from 'lucide-preact';
import { Fragment, type VNode } from 'preact';
import type { ReadMapOptions } from 'wayfast/formats';
import { DECIMAL_MARKS, TABLE_KINDS } from '../../../src/formats/names.js';
import { FIELD_LABELS, FORMAT_LABELS, fieldsFor } from '../model/reader-fields.js';
import { formatList } from '../model/words.js';
import { addFiles, type Choice, choice, openFiles } from '../state/opening.js';
import { Button, Select, Switch, TextField } from './controls.js';
import { Dialog } from './dialog.js';
import { pickFiles } from './file-picker.js';

type TextName = 'layers' | 'level' | 'walls' | 'open' | 'tileCosts' | 'portals' | 'costField';

const TEXT_FIELDS: readonly (readonly [name: TextName, example: string])[] = [
  ['level', 'Level_1'],
  ['layers', 'Walls, Trees'],
  ['walls', '1, 5, 10-20'],
  ['open', '0'],
  ['tileCosts', '3=2.5, 7=4'],
  ['portals', 'target'],
  ['costField', 'length'],
];

/** The other fields take lists. */
const SINGLE_NAMES: readonly TextName[] = ['level', 'portals', 'costField'];

const AUTOMATIC = ['', 'As the file shows'] as const;
const TABLE_LABELS = { matrix: 'Are a map', edges: 'Are edges: from, to, cost' };
const DECIMAL_LABELS = { point: 'Point', comma: 'Comma' };

/** On a touch screen, focusing a field would raise a keyboard over the question. */
const IS_TOUCH = matchMedia('(pointer: coarse)').matches;

function listIn(text: string): string[] {
  return text
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean);
}

/** The reader checks the values. */
function parse(name: TextName, text: string): ReadMapOptions {
  if (SINGLE_NAMES.includes(name)) return { [name]: text.trim() || undefined };
  if (name !== 'tileCosts') return { [name]: listIn(text) };
  const pairs = listIn(text).map((pair) => pair.split('='));
  return {
    tileCosts: Object.fromEntries(
      pairs.map(([value, cost]) => [value.trim(), /^\s*wall$/i.test(cost) ? Infinity : Number(cost)]),
    ),
  };
}

function textOf(value: ReadMapOptions[TextName]): string {
  if (typeof value !== 'object') return value ?? '';
  return (Array.isArray(value) ? value : Object.entries(value).map((pair) => pair.join('='))).join(', ');
}

export function ChoiceDialog({ files, options: given, text, choices, format }: Choice): VNode {
  const options = useSignal(given);
  const texts = useSignal(Object.fromEntries(TEXT_FIELDS.map(([name]) => [name, textOf(given[name])])));
  const set = (patch: ReadMapOptions): void => {
    options.value = { ...options.value, ...patch };
  };
  const type = (name: TextName, typed: string): void => {
    texts.value = { ...texts.value, [name]: typed };
    set(parse(name, typed));
  };
  const { asCosts = false, decimal = '', tableAs = '', directed = true } = options.value;
  const suggestions: Partial<Record<TextName, readonly string[]>> = choices;
  const chosen = (name: TextName): (string | number)[] => [options.value[name as 'walls'] ?? []].flat();
  const toggle = (name: TextName, item: string): void => {
    const isSingle = SINGLE_NAMES.includes(name);
    const others = isSingle ? [] : chosen(name).filter((other) => other !== item);
    const next = chosen(name).includes(item) ? others : [...others, item];
    texts.value = { ...texts.value, [name]: next.join(', ') };
    set({ [name]: isSingle ? next[0] : next });
  };
  const names = files.map(({ name }) => name);
  const shown = fieldsFor(names, format, options.value);
  const fields = TEXT_FIELDS.filter(([name]) => shown.has(name));
  // Any square table may be an adjacency matrix, and a format once chosen can be cleared.
  const formats = choices.format ?? ((shown.has('tableAs') || shown.has('format')) && [given.format ?? 'adjacency']);
  const close = (): void => {
    choice.value = undefined;
  };

  return (
    <Dialog title="How should this be read?" onClose={close}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          void openFiles(files, options.value);
        }}
      >
        <p class="message">{text}</p>
        {formats && (
          <Select
            label={FIELD_LABELS.format}
            value={options.value.format ?? ''}
            options={[AUTOMATIC, ...formats.map((each) => [each, FORMAT_LABELS[each]] as const)]}
            onChange={(next) => set({ format: next || undefined })}
          />
        )}
        {fields.map(([name, example], index) => (
          <Fragment key={name}>
            <TextField
              label={FIELD_LABELS[name]}
              placeholder={`such as ${example}`}
              value={texts.value[name]}
              autofocus={index === 0 && !IS_TOUCH}
              onInput={(event) => type(name, event.currentTarget.value)}
            />
            <div class="chips suggestions">
              {suggestions[name]?.map((item) => (
                <Button
                  key={item}
                  label={item}
                  aria-pressed={chosen(name).includes(item)}
                  onClick={() => toggle(name, item)}
                />
              ))}
            </div>
          </Fragment>
        ))}
        {shown.has('tableAs') && (
          <Select
            label={FIELD_LABELS.tableAs}
            value={tableAs}
            options={[AUTOMATIC, ...TABLE_KINDS.map((kind) => [kind, TABLE_LABELS[kind]] as const)]}
            onChange={(next) => set({ tableAs: next || undefined })}
          />
        )}
        {shown.has('decimal') && (
          <Select
            label={FIELD_LABELS.decimal}
            value={decimal}
            options={[AUTOMATIC, ...DECIMAL_MARKS.map((mark) => [mark, DECIMAL_LABELS[mark]] as const)]}
            onChange={(next) => set({ decimal: next || undefined })}
          />
        )}
        {shown.has('directed') && (
          <Switch label={FIELD_LABELS.directed} value={!directed} onChange={(both) => set({ directed: !both })} />
        )}
        {shown.has('asCosts') && (
          <Switch label={FIELD_LABELS.asCosts} value={asCosts} onChange={(next) => set({ asCosts: next })} />
        )}
        <footer>
          <p class="hint">{formatList(names)}</p>
          <Button
            icon={FilePlus}
            label="Add files"
            onClick={() => pickFiles((more) => addFiles(files, more, options.value))}
          />
          <Button type="submit" class="primary" label="Open" />
        </footer>
      </form>
    </Dialog>
  );
}
