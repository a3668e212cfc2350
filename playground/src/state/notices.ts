/** What the page has to tell the user about something that they did. */
import { signal } from '@preact/signals';
import { messageOf } from '../model/words.js';

export interface Action {
  readonly label: string;
  run(): void;
}

export interface Notice {
  readonly kind: 'error' | 'note' | 'busy';
  readonly sentences: readonly string[];
  readonly action?: Action | undefined;
}

export const notice = signal<Notice | undefined>();

export function report(error: unknown): void {
  warn([messageOf(error)]);
}

export function warn(sentences: readonly string[], action?: Action): void {
  notice.value = { kind: 'error', sentences, action };
}

export function showNotes(sentences: readonly string[], action?: Action): void {
  notice.value = sentences.length > 0 ? { kind: 'note', sentences, action } : undefined;
}

/** Keeps a notice of work that is still going on. */
export function clearNotice(): void {
  if (notice.value?.kind !== 'busy') notice.value = undefined;
}

/** Says what is going on until the work ends, and reports its failure. */
export async function whileBusy(sentence: string, work: () => Promise<void>): Promise<void> {
  const busy: Notice = { kind: 'busy', sentences: [sentence] };
  notice.value = busy;
  await work().catch(report);
  if (notice.value === busy) notice.value = undefined;
}
