/** A user's state space as a `Problem`: states are numbered as they are met, and all that the user returns is checked. */

import { badValue, describe, WayfastError } from '../core/errors.js';
import { Workspace } from '../core/frontier.js';
import { unsupported, wholeFrom } from '../core/options.js';
import { LookAlikes } from './look-alikes.js';
import { checkedEstimate, type Problem, type Steps } from './problem.js';

/** A problem posed as states and the steps between them. */
export interface StateSpace<State> {
  /** The first state: any value but `undefined` or `NaN`. Never change a state after it is made. */
  readonly start: State;
  /** Whether the search may end here. It is called when a state leaves OPEN. */
  isGoal(state: State): boolean;
  /** Each state one step away, with the step's cost: 0 or more, and `Infinity` for no step. Tried in this order. */
  successors(state: State): Iterable<readonly [state: State, cost: number]>;
  /** An estimate of the cost to the cheapest goal. Default zero. */
  readonly heuristic?: ((state: State) => number) | undefined;
  /** What makes two states the same, compared as by a `Map`: usually a string or a number. Default the state itself. */
  readonly key?: ((state: State) => unknown) | undefined;
}

export const DEFAULT_MAX_STATES = 1_000_000;
/** A `Map` holds no more than 2^24 keys. */
export const MOST_STATES = 16_000_000;
export const MAX_STATES_RULE = /* @__PURE__ */ wholeFrom(1, MOST_STATES);

const FUNCTIONS = ['isGoal', 'successors', 'heuristic', 'key'] as const;

export class NumberedSpace<State> implements Problem {
  readonly workspace = new Workspace(0);
  readonly start = 0;
  readonly isConsistent = false;
  readonly states: State[] = [];
  /** Set once a step has been left out for want of room. */
  isFull = false;
  private readonly numbers = new Map<unknown, number>();
  private readonly lookAlikes: LookAlikes<State> | undefined;

  constructor(
    private readonly space: StateSpace<State>,
    private readonly maxStates: number,
  ) {
    checkSpace(space);
    this.lookAlikes = space.key ? undefined : new LookAlikes(space);
    const key = this.keyOf(space.start);
    if (key !== this.keyOf(space.start)) throw badKey('a new object each time');
    this.numbers.set(key, 0);
    this.states.push(space.start);
  }

  isGoal(node: number): boolean {
    const answer: unknown = this.space.isGoal(this.states[node]);
    if (!(answer instanceof Promise)) return Boolean(answer);
    throw new WayfastError('invalid-map', 'isGoal returned a promise. It must answer at once, so leave out async.');
  }

  estimate(node: number): number {
    const state = this.states[node];
    return this.space.heuristic ? checkedEstimate(this.space.heuristic(state), state) : 0;
  }

  reversed(): never {
    const refused = { option: 'algorithm', value: 'bidirectional' };
    throw unsupported('A problem with no way back from its goal', refused, 'Use astar.');
  }

  successors(node: number, steps: Steps): void {
    const from = this.states[node];
    const offered = this.space.successors(from);
    if (typeof offered?.[Symbol.iterator] !== 'function') throw badSteps(`returned ${describe(offered)}`, from);
    // Endless successors that repeat themselves would never fill the table of states.
    let room = Math.max(this.maxStates, DEFAULT_MAX_STATES);
    for (const step of offered) {
      if (!Array.isArray(step) || step.length !== 2) throw badSteps(`gave ${sketch(step)}`, from);
      const [state, cost] = step;
      if (typeof cost !== 'number' || !(cost >= 0)) {
        const subject = `The step from ${sketch(from)} to ${sketch(state)} costs`;
        throw badValue('invalid-cost', subject, cost, 'A cost must be a number, 0 or more.');
      }
      const next = cost < Infinity ? this.numberOf(state, from) : undefined;
      if (next === -1 || room-- === 0) {
        this.isFull = true;
        return;
      }
      if (next !== undefined) steps.add(next, cost);
    }
  }

  /** -1 for a new state when there is no room for it. */
  private numberOf(state: State, from: State): number {
    const key = this.keyOf(state);
    const known = this.numbers.get(key);
    if (known !== undefined) return known;
    if (this.states.length === this.maxStates) return -1;
    if (this.lookAlikes?.isCopy(state, from)) {
      throw new WayfastError(
        'invalid-map',
        `The state ${sketch(state)} was made twice, and without a key each copy counts as a new state. ` +
          'Add key: (state) => JSON.stringify(state), or a quicker one.',
      );
    }
    this.numbers.set(key, this.states.length);
    return this.states.push(state) - 1;
  }

  private keyOf(state: State): unknown {
    const key = this.space.key ? this.space.key(state) : state;
    if (key === undefined || Number.isNaN(key) || key === '[object Object]') {
      if (this.space.key) throw badKey(`${describe(key)} for ${sketch(state)}`);
      throw badValue('invalid-map', 'A state cannot be', key, 'Check start and successors.');
    }
    return key;
  }
}

function checkSpace<State>(space: StateSpace<State>): void {
  const fix = 'Give { start, isGoal, successors }, and perhaps heuristic and key.';
  if (typeof space !== 'object' || space === null) throw badValue('invalid-map', 'The problem is', space, fix);
  if (space.start === undefined) throw new WayfastError('invalid-map', `The problem has no start. ${fix}`);
  for (const name of FUNCTIONS) {
    const isLeftOut = space[name] === undefined && (name === 'heuristic' || name === 'key');
    if (typeof space[name] !== 'function' && !isLeftOut) {
      const fault = `The problem's ${name} is ${describe(space[name])}, not a function.`;
      throw new WayfastError('invalid-map', `${fault} ${fix}`);
    }
  }
}

function badSteps(fault: string, from: unknown): WayfastError {
  return new WayfastError(
    'invalid-map',
    `successors ${fault} for the state ${sketch(from)}. It must return or yield pairs of [state, cost].`,
  );
}

function badKey(fault: string): WayfastError {
  return new WayfastError('invalid-map', `key returned ${fault}. Return a string or a number that names the state.`);
}

const LONGEST_SKETCH = 8;

/** Like `describe`, with a glimpse inside an array or object, since that is what most states are. */
function sketch(value: unknown): string {
  if (typeof value !== 'object' || value === null) return describe(value);
  const isList = Array.isArray(value);
  const parts = Object.entries(value).map(([name, part]) => (isList ? describe(part) : `${name}: ${describe(part)}`));
  if (parts.length > LONGEST_SKETCH) parts.splice(LONGEST_SKETCH, Infinity, '…');
  return isList ? `[${parts.join(', ')}]` : `{ ${parts.join(', ')} }`;
}
