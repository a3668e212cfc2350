import { Presets, SingleBar } from 'cli-progress';

const NOTCHES = 1000;

export interface Progress {
  /** From 0 to 1. It redraws at once, so it works inside a loop that never yields. */
  update(fraction: number): void;
  stop(): void;
}

/** A bar on standard error that a terminal clears afterwards. A log gets a line every few seconds instead. */
export function progress(label: string): Progress {
  const { isTTY } = process.stderr;
  const bar = new SingleBar(
    {
      format: isTTY ? `${label} {bar} {percentage}%  {duration_formatted}` : `${label}: {percentage}%`,
      barsize: 30,
      fps: isTTY ? 20 : 0.5,
      noTTYOutput: true,
      clearOnComplete: true,
      // Turning wrapping off would outlive a run that is interrupted.
      linewrap: true,
    },
    Presets.shades_classic,
  );
  bar.start(NOTCHES, 0);
  return { update: (fraction) => bar.update(Math.floor(fraction * NOTCHES)), stop: () => bar.stop() };
}

/** Shows progress while `work` runs, and takes the bar away however it ends. */
export function withProgress<Value>(label: string, work: (update: (fraction: number) => void) => Value): Value {
  const bar = progress(label);
  try {
    return work(bar.update);
  } finally {
    bar.stop();
  }
}
