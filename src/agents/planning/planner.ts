/**
 * Finds routes by priority, and then in the order in which they were asked for. A job that has begun is finished even if
 * its target moves on: a slightly old route is worth having, and starting again on every move might give none at all.
 * It pauses only for a higher priority.
 */
import type { Budget } from '../../core/types.js';
import type { AgentMap } from '../map.js';
import { Fields } from './fields.js';
import { FieldJob, type Job, PathJob, type Traveller } from './jobs.js';

/** Reading the clock costs about as much as an expansion. */
const EXPANSIONS_BETWEEN_CLOCK_READS = 32;
const MOST_URGENT_SEARCHES = 8;

/** Other work that waits its turn among the orders. */
export interface Chore {
  begin(): Job;
}

interface Queue {
  readonly priority: number;
  readonly waiting: Set<Traveller | Chore>;
  job: Job | undefined;
}

export class Planner {
  private readonly fields = new Fields();
  /** Counts the jobs begun. */
  jobCount = 0;
  private readonly queues = new Map<number, Queue>();
  /** The highest priority comes last. */
  private readonly byPriority: Queue[] = [];

  /** A unit that is waiting already keeps its turn. */
  request(unit: Traveller): void {
    this.queueOf(unit.priority).waiting.add(unit);
    unit.destination?.waiting.add(unit);
  }

  /** Call it before a unit's priority changes. Says whether the unit was waiting. */
  cancel(unit: Traveller): boolean {
    unit.destination?.waiting.delete(unit);
    return this.queues.get(unit.priority)?.waiting.delete(unit) ?? false;
  }

  schedule(chore: Chore, priority: number): void {
    this.queueOf(priority).waiting.add(chore);
  }

  /** Lets go of a kind of unit that is no more. */
  forget(chores: readonly Chore[], map: AgentMap): void {
    for (const { waiting } of this.byPriority) for (const chore of chores) waiting.delete(chore);
    this.fields.forget(map);
  }

  /** Returns the expansions made. However short the time since `began`, some work is done. */
  run({ milliseconds, expansions = Infinity }: Budget, began: number): number {
    const { byPriority } = this;
    const slice = milliseconds === undefined ? Infinity : EXPANSIONS_BETWEEN_CLOCK_READS;
    let spent = 0;
    while (spent < expansions && byPriority.length > 0) {
      const queue = byPriority[byPriority.length - 1];
      queue.job ??= this.nextJob(queue);
      const { job } = queue;
      if (!job) {
        this.queues.delete(queue.priority);
        byPriority.pop();
        continue;
      }
      const before = job.expanded;
      if (job.run(Math.min(slice, expansions - spent))) queue.job = undefined;
      spent += job.expanded - before;
      if (milliseconds !== undefined && performance.now() - began >= milliseconds) break;
    }
    return spent;
  }

  private queueOf(priority: number): Queue {
    let queue = this.queues.get(priority);
    if (!queue) {
      queue = { priority, waiting: new Set(), job: undefined };
      this.queues.set(priority, queue);
      this.byPriority.splice(this.byPriority.findLastIndex((other) => other.priority < priority) + 1, 0, queue);
    }
    return queue;
  }

  private nextJob({ waiting, priority }: Queue): Job | undefined {
    for (const next of waiting) {
      waiting.delete(next);
      if ('begin' in next) return next.begin();
      const { destination } = next;
      destination?.waiting.delete(next);
      if (!destination || !next.wantsRoute) continue;
      this.jobCount += 1;
      const peers = (): Traveller[] =>
        [...destination.waiting].filter((other) => other.priority === priority && canShare(other));
      // A few urgent units set off sooner on a search each than by waiting for the field of the crowd behind them.
      const isUrgent = this.byPriority.length > 1 && peers().length < MOST_URGENT_SEARCHES;
      const field = canShare(next) && !isUrgent ? this.fields.fieldFor(destination, next.walker.cell) : undefined;
      if (!field) return new PathJob(this.jobCount, next, destination);
      return new FieldJob(this.jobCount, field, destination, [next, ...peers()]);
    }
    return undefined;
  }
}

function canShare(unit: Traveller): boolean {
  return !unit.searchesAlone && !unit.footprint;
}
