/** Plays, pauses, steps and scrubs whatever search the view is showing. */
import { signal } from '@preact/signals';
import { Pause, Play, SkipBack, SkipForward, StepBack, StepForward } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { clamp } from '../model/numbers.js';
import { formatCount } from '../model/words.js';
import { isPlaying, playFromStart, seek, step, stepWithin } from '../state/playback.js';
import { IconButton, TEXT_FIELD } from './controls.js';

const SPEEDS = [0.1, 0.25, 1, 4];
/** At normal speed a search of any size takes about this long, but a short one is not rushed. */
const SECONDS_A_SEARCH = 10;
const FEWEST_STEPS_A_SECOND = 1.5;

const speed = signal(1);

/** `children` say what the step does. On a phone they stay on the screen with the buttons. */
export function PlaybackControls({
  length,
  children,
}: {
  readonly length: number;
  readonly children?: ComponentChildren;
}): VNode {
  if (!children) return <Transport length={length} />;
  return (
    <div class="playback">
      {children}
      <Transport length={length} />
    </div>
  );
}

function Transport({ length }: { readonly length: number }): VNode {
  const at = stepWithin(length);
  const goTo = (to: number): void => seek(to >= length ? undefined : clamp(to, 0, length));
  const toggle = (): void => {
    if (!isPlaying.value && stepWithin(length) === length) playFromStart();
    else isPlaying.value = !isPlaying.value;
  };
  useEffect(() => (isPlaying.value && length > 0 ? play(length) : undefined), [isPlaying.value, length]);
  useEffect(() => {
    const actions: Record<string, (() => void) | undefined> = {
      ' ': toggle,
      ',': () => goTo(stepWithin(length) - 1),
      '.': () => goTo(stepWithin(length) + 1),
    };
    function onKey(event: KeyboardEvent): void {
      const owners = `dialog, select, ${TEXT_FIELD}${event.key === ' ' ? ', button, input[type=checkbox]' : ''}`;
      if (!actions[event.key] || event.ctrlKey || event.metaKey || (event.target as Element).closest(owners)) return;
      event.preventDefault();
      actions[event.key]?.();
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [length]);

  return (
    <fieldset class="transport" aria-label="Playback" disabled={length === 0}>
      <div class="buttons">
        <IconButton icon={SkipBack} label="To the beginning" onClick={() => goTo(0)} />
        <IconButton icon={StepBack} label="Step back" aria-keyshortcuts="," onClick={() => goTo(at - 1)} />
        <IconButton
          class="primary"
          icon={isPlaying.value ? Pause : Play}
          label={isPlaying.value ? 'Pause' : 'Play'}
          aria-keyshortcuts="Space"
          onClick={toggle}
        />
        <IconButton icon={StepForward} label="Step forward" aria-keyshortcuts="." onClick={() => goTo(at + 1)} />
        <IconButton icon={SkipForward} label="To the end" onClick={() => goTo(length)} />
      </div>
      <input
        type="range"
        aria-label="Step"
        min={0}
        max={length}
        value={at}
        style={{ '--share': at / (length || 1) }}
        onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
      />
      <span class="count" data-figure="Step" style={{ minWidth: `${2 * formatCount(length).length + 2}ch` }}>
        {formatCount(at)} / {formatCount(length)}
      </span>
      <select
        aria-label="Speed"
        value={speed.value}
        onChange={(event) => {
          speed.value = Number(event.currentTarget.value);
        }}
      >
        {SPEEDS.map((each) => (
          <option key={each} value={each}>
            {each}×
          </option>
        ))}
      </select>
    </fieldset>
  );
}

/** Returns a function that stops it. */
function play(length: number): () => void {
  const stepsPerSecond = Math.max(length / SECONDS_A_SEARCH, FEWEST_STEPS_A_SECOND);
  let before = performance.now();
  let owed = 0;
  let booked = requestAnimationFrame(function frame() {
    if (!isPlaying.value) return;
    const now = performance.now();
    owed += (Math.min(now - before, 250) / 1000) * stepsPerSecond * speed.value;
    before = now;
    const next = stepWithin(length) + Math.floor(owed);
    owed %= 1;
    if (next >= length) seek(undefined);
    else step.value = next;
    booked = requestAnimationFrame(frame);
  });
  return () => cancelAnimationFrame(booked);
}
