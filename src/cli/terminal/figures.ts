/** Counts, times and sizes as people read them. */

/** With commas between the thousands. `toLocaleString` would add its set-up to every start. */
export function formatCount(count: number, noun?: string): string {
  const digits = String(count).replace(/\B(?=(\d{3})+$)/g, ',');
  return noun ? `${digits} ${noun}${count === 1 ? '' : 's'}` : digits;
}

function threeFigures(value: number): string {
  return value.toFixed(value < 10 ? 2 : value < 100 ? 1 : 0);
}

export function formatDuration(milliseconds: number): string {
  if (milliseconds < 1) return `${threeFigures(milliseconds * 1000)} µs`;
  return milliseconds < 1000 ? `${threeFigures(milliseconds)} ms` : `${threeFigures(milliseconds / 1000)} s`;
}

export function formatBytes(bytes: number): string {
  if (bytes < 1000) return formatCount(bytes, 'byte');
  return bytes < 1e6 ? `${threeFigures(bytes / 1000)} kB` : `${threeFigures(bytes / 1e6)} MB`;
}

export function timed<Value>(work: () => Value): { readonly value: Value; readonly milliseconds: number } {
  const began = performance.now();
  const value = work();
  return { value, milliseconds: performance.now() - began };
}

export function formatMetres(metres: number): string {
  return metres < 999.5 ? `${Math.round(metres)} m` : `${(metres / 1000).toFixed(2)} km`;
}

export function formatSeconds(exact: number): string {
  const seconds = Math.round(exact);
  if (seconds < 60) return `${seconds} s`;
  if (seconds < 3600) return `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
  const minutes = Math.round(seconds / 60);
  return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
