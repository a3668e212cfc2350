/** Opens whatever the user drops or picks. Nothing changes until it has been read in full. */
import { batch, signal } from '@preact/signals';
import type { MapFormat } from 'wayfast/formats';
import type { RoadProfile } from 'wayfast/roads';
import { type Choices, choicesIn, isQuestion, namesField, type Refusal, wordReaderRefusal } from '../model/refusals.js';
import type { Level, OpenOptions, Snapshot } from '../model/scene.js';
import { checkSceneSize, looksLikeScene, readScene } from '../model/scene-file.js';
import { filesWorker } from '../workers/clients.js';
import { tool } from './editing.js';
import { type Action, showNotes, warn, whileBusy } from './notices.js';
import { seek, show, view } from './playback.js';
import { openNetworkFiles } from './roads.js';
import { scrollToMap } from './scrolling.js';
import { change, openLevel, scene } from './store.js';
import { openText, shownText, stopTyping } from './typed-exercise.js';

const OPENING_BYTES = 256;
const READ_AGAIN = 'Read it another way';
const PART_FILE = /\.(tsx|tsj|tx|tj|ldtkl|co|pgm)(\.gz)?$/i;

/** Files whose reader needs, or can take, a choice from the user. */
export interface Choice {
  readonly files: readonly File[];
  readonly options: OpenOptions;
  /** The question, or the reader's notes. */
  readonly text: string;
  readonly choices: Choices;
  /** The path of a file that the map refers to and that was not given. */
  readonly missingFile?: string | undefined;
  /** Known once the file has been read in one way. */
  readonly format?: MapFormat | undefined;
}

export const choice = signal<Choice | undefined>();

/** The named objects of the map last opened. They are not part of the scene. */
export const places = signal<{ readonly of: Level['data']; readonly named: Level['places'] } | undefined>();

/** Reopens the choices for the last file. `of` is its map, or its network's name. */
export const rereading = signal<(Action & { readonly of: Level['data'] | string }) | undefined>();

let latestOpening = 0;

export function openSnapshot(snapshot: Snapshot): void {
  batch(() => {
    // What the saved scene leaves out must not be kept from the one before.
    change({ shade: undefined, watch: undefined, graph: undefined, mesh: undefined, ...snapshot.scene });
    view.value = snapshot.view;
    seek(snapshot.step);
  });
  scrollToMap();
}

export function showLevel(level: Level): void {
  batch(() => {
    const wasLarge = scene.value.board.isLarge;
    openLevel(level);
    // The first thing to do on a large map is to look around it.
    if (scene.value.board.isLarge) tool.value = 'pan';
    else if (wasLarge && tool.value === 'pan') tool.value = 'wall';
    places.value = { of: level.data, named: level.places };
    show(view.value === 'steps' || view.value === 'compare' ? view.value : 'map');
  });
  scrollToMap();
}

export async function openFiles(
  files: readonly File[],
  options: OpenOptions = {},
  profile: RoadProfile = scene.value.roads.profile,
): Promise<void> {
  if (files.length === 0) return;
  const attempt = ++latestOpening;
  const [first] = files;
  await whileBusy(`Opening ${files.length === 1 ? first.name : `${files.length} files`}…`, async () => {
    const [opening] = await Promise.all(files.map(openingOf));
    if (looksLikeScene(first.name, opening)) {
      checkSceneSize(first.size, first.name);
      openSnapshot(await readScene(await first.text(), first.name));
      choice.value = undefined;
      return;
    }
    const shown = view.value === 'graph' ? shownText.value : undefined;
    const exercise = Object.keys(options).length === 0 && (await filesWorker().exerciseIn(files, shown));
    if (attempt !== latestOpening) return;
    if (exercise) {
      choice.value = undefined;
      stopTyping();
      return openText(exercise);
    }
    const reading = await filesWorker().readFiles(files, options);
    if (attempt !== latestOpening) return;
    if (reading.kind === 'refusal') return showRefusal(reading.refusal, files, options);
    const { notes, choices, formatWithOptions: format } = reading;
    const warning = reading.kind === 'level' ? reading.warning : undefined;
    choice.value = undefined;
    if (reading.kind === 'level') showLevel(reading.level);
    else notes.push(...(await openNetworkFiles({ name: reading.name, files, options }, profile)));
    const run = (): void => {
      choice.value = { files, options, text: warning ?? notes.join(' '), choices, format };
    };
    const of = reading.kind === 'level' ? reading.level.data : reading.name;
    rereading.value = format && { of, label: READ_AGAIN, run };
    if (warning) warn([warning], rereading.value);
    else showNotes(notes, rereading.value);
  });
}

function openingOf(file: File): Promise<string> {
  return file
    .slice(0, OPENING_BYTES)
    .text()
    .catch(() => {
      throw new Error(`${file.name} cannot be read. It may be a folder, or may have moved or changed. Open it again.`);
    });
}

function showRefusal(refusal: Refusal, files: readonly File[], options: OpenOptions): void {
  const text = wordReaderRefusal(refusal);
  const earlier = choice.value?.files[0] === files[0] ? choice.value : undefined;
  // A reader that stops early has not seen all the names, so the earlier lists are kept.
  const choices = { ...earlier?.choices, ...choicesIn(refusal) };
  const { option, file } = refusal.details;
  const ask = (): void => {
    choice.value = { files, options, text, choices, missingFile: option === 'readFile' ? file : undefined };
  };
  if (isQuestion(refusal)) ask();
  else if (earlier) {
    choice.value = { ...earlier, choices };
    warn([text]);
  } else warn([text], namesField(refusal) ? { label: READ_AGAIN, run: ask } : undefined);
}

/** While a question is open, a dropped part of the map is added to its files. Any other file replaces them. */
export function openDropped(dropped: readonly File[]): Promise<void> {
  const asked = choice.value;
  const missingName = asked?.missingFile?.split(/[\\/]/).at(-1);
  const isPart = ({ name }: File): boolean => PART_FILE.test(name) || name === missingName;
  return asked && dropped.some(isPart) ? addFiles(asked.files, dropped, asked.options) : openFiles(dropped);
}

export function addFiles(files: readonly File[], more: readonly File[], options: OpenOptions): Promise<void> {
  const kept = files.filter(({ name }) => !more.some((other) => other.name === name));
  return openFiles([...kept, ...more], options);
}
