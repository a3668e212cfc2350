/**
 * Spots a forgotten `key`. Objects without one are told apart by identity, which is right for the nodes of a graph and
 * harmless in a tree, so it is a fault only when `successors` builds new objects and two of them hold the same data.
 */

const STATES_TO_WATCH = 1000;
const DEEPEST_NESTING = 3;

export class LookAlikes<State> {
  private readonly seen = new Set<string>();
  private toWatch = STATES_TO_WATCH;

  constructor(private readonly space: { successors(state: State): Iterable<readonly [State, number]> }) {}

  /** Called with each state that is new by identity. */
  isCopy(state: State, from: State): boolean {
    if (this.toWatch-- <= 0 || typeof state !== 'object' || !isPlainData(state, DEEPEST_NESTING)) return false;
    const contents = JSON.stringify(state);
    if (!this.seen.has(contents)) {
      this.seen.add(contents);
      return false;
    }
    this.toWatch = 0;
    let asked = 0;
    for (const [again] of this.space.successors(from)) if (again === state || ++asked > STATES_TO_WATCH) return false;
    return true;
  }
}

/** Whether JSON shows all that a value holds. */
function isPlainData(value: unknown, nesting: number): boolean {
  if (typeof value === 'string' || typeof value === 'boolean' || value === null || Number.isFinite(value)) return true;
  const isPlain = Array.isArray(value) || (value !== undefined && Object.getPrototypeOf(value) === Object.prototype);
  return isPlain && nesting > 0 && Object.values(value).every((part) => isPlainData(part, nesting - 1));
}
