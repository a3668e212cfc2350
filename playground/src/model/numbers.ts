export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** The index of the least gap, or -1 if none is within reach. */
export function nearestWithin(gaps: readonly number[], reach: number): number {
  const least = Math.min(...gaps);
  return least <= reach ? gaps.indexOf(least) : -1;
}
