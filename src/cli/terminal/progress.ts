import { Presets, SingleBar } from 'cli-progress';

const STEPS = 1000;

/**
 * Shows a bar on standard error while `work` runs. A log gets a line every few seconds instead. `update` takes a
 * fraction from 0 to 1 and redraws at once, so it works inside a loop that never yields.
 */
export function withProgress<Value>(label: string, work: (update: (fraction: number) => void) => Value): Value {
  const { isTTY } = process.stderr;
  const options = {
    format: isTTY ? `${label} {bar} {percentage}%  {duration_formatted}` : `${label}: {percentage}%`,
    barsize: 30,
    fps: isTTY ? 20 : 0.5,
    noTTYOutput: true,
    clearOnComplete: true,
    // If wrapping were turned off, an interrupted run would leave it off.
    linewrap: true,
  };
  const bar = new SingleBar(options, Presets.shades_classic);
  bar.start(STEPS, 0);
  try {
    return work((fraction) => bar.update(Math.floor(fraction * STEPS)));
  } finally {
    bar.stop();
  }
}
