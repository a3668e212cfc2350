/** Keeps a pool's threads alive, and retries the requests of a thread that dies. */
import { Tinypool } from 'tinypool';
import type { Outcome, Reply, Request, WorkerData } from './pool-messages.js';

const ATTEMPTS = 3;
/** After this many deaths for each thread, with no answer in between, the threads clearly cannot run. */
const MOST_DEATHS = 10;
/** A request should take long enough to hide the cost of sending it, and yet leave no thread idle for long at the end. */
const REQUEST_MILLISECONDS = 10;
const LARGEST_REQUEST = 512;
const NOTHING: Request = { queries: [], options: {}, path: false };

export class Threads {
  /** How many queries make a request of about the right length, judging by the last one. */
  requestSize = 1;
  private readonly tinypool: Tinypool;
  private readonly watched = new WeakSet<object>();
  private deaths = 0;
  private closure: { readonly reason: Error; readonly done: Promise<void> } | undefined;

  constructor(
    readonly count: number,
    workerData: WorkerData,
  ) {
    this.tinypool = new Tinypool({
      filename: new URL('./pool-worker.js', import.meta.url).href,
      minThreads: count,
      maxThreads: count,
      workerData,
      // Flags that suit the main script, such as --input-type, can stop a worker from starting.
      execArgv: [],
    });
    // An idle thread has died. Any request makes tinypool start another.
    this.tinypool.on('error', () => this.send(NOTHING).catch(() => undefined));
  }

  /** Waits until the threads have opened the map. */
  async start(): Promise<void> {
    try {
      await Promise.all(Array.from({ length: this.count }, () => this.send(NOTHING)));
    } catch (error) {
      await this.close();
      throw error;
    }
  }

  /** It rejects only once the pool is closed. */
  async answer(request: Request, attempt = 1): Promise<readonly Outcome[]> {
    const { queries } = request;
    try {
      const { outcomes, milliseconds } = await this.send(request);
      const fitting = Math.ceil((queries.length * REQUEST_MILLISECONDS) / milliseconds);
      this.requestSize = Math.min(fitting, 2 * this.requestSize, LARGEST_REQUEST);
      return outcomes;
    } catch (error) {
      if (this.closure) throw this.closure.reason;
      if (attempt === ATTEMPTS) return [{ error: error as Error }];
      // One query may be to blame, so each is tried by itself.
      const retries = queries.map((query) => this.answer({ ...request, queries: [query] }, attempt + 1));
      return (await Promise.all(retries)).flat();
    }
  }

  close(reason: Error = new Error('The pool has been closed. Make another with createPool.')): Promise<void> {
    this.closure ??= { reason, done: this.tinypool.destroy() };
    return this.closure.done;
  }

  private async send(request: Request): Promise<Reply> {
    if (this.closure) throw this.closure.reason;
    const replying: Promise<Reply> = this.tinypool.run(request);
    this.watchNewThreads();
    const reply = await replying;
    this.deaths = 0;
    return reply;
  }

  /** Tinypool replaces a thread that throws, but would wait for ever on one that just exits. */
  private watchNewThreads(): void {
    for (const thread of this.tinypool.threads) {
      if (this.watched.has(thread)) continue;
      this.watched.add(thread);
      let hasFailed = false;
      thread.on('error', (cause: unknown) => {
        hasFailed = true;
        this.deaths += 1;
        this.watchNewThreads();
        if (this.deaths < MOST_DEATHS * this.count) return;
        void this.close(new Error("The pool's threads keep dying, so it has been closed.", { cause }));
      });
      thread.once('exit', () => {
        if (!hasFailed && !this.closure) thread.emit('error', new Error('The worker thread stopped.'));
      });
    }
  }
}
