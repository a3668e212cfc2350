/** Records a search's steps, and prints or saves them as the flags ask. */
import { type Command, InvalidArgumentError } from 'commander';
import { type TraceEvent, WayfastError } from '../../index.js';
import {
  exportTrace,
  leavesOpen,
  TRACE_FORMATS,
  type TraceFormat,
  type TraceOptions,
  toJson,
} from '../../render/index.js';
import { writeWhole } from '../files/write.js';
import { choice, FlagError, toNumber } from '../flags.js';
import { formatCount } from '../terminal/figures.js';
import { note, print, terminal } from '../terminal/output.js';

const MOST_EVENTS = 2_000_000;
/** Whole lists at every step grow with the square of the trace, so longer traces show only the front of OPEN and the end of CLOSED. */
const MOST_STEPS_LISTED_WHOLE = 100;
const SHORT_LIST = 4;

const FORMATS_BY_NAME: readonly (readonly [RegExp, TraceFormat])[] = [
  [/\.(trace\.json|ya?ml)$/i, 'posthoc'],
  [/\.json$/i, 'json'],
  [/\.(md|markdown)$/i, 'markdown'],
  [/\.(dot|gv)$/i, 'dot'],
  [/\.txt$/i, 'table'],
];

export interface TraceFlags {
  readonly json?: boolean;
  readonly weight?: number | undefined;
  readonly trace?: boolean;
  readonly traceFormat?: TraceFormat;
  readonly traceOut?: string;
  readonly traceLists?: number;
}

function listLength(text: string): number {
  const length = text === 'all' ? Infinity : toNumber(text);
  if (length >= 0 && Math.floor(length) === length) return length;
  throw new InvalidArgumentError('It must be a whole number, 0 or more, or "all".');
}

export function addTraceFlags(command: Command): Command {
  return command
    .optionsGroup('Showing each step:')
    .option('--trace', 'list each step with g, h, f, OPEN and CLOSED')
    .addOption(choice('--trace-format <name>', 'print the trace alone, or save it, in this format', TRACE_FORMATS))
    .option('--trace-out <file>', 'save the trace as .json, .md, .dot, .trace.json (Posthoc) or .txt')
    .option('--trace-lists <n>', 'how many nodes of OPEN and CLOSED each step lists, or all', listLength);
}

export class Recording<Node> {
  readonly events: TraceEvent<Node>[] = [];
  private steps = 0;
  private readonly savedFormat: TraceFormat | undefined;

  /** Checks the flags at once, so that a mistake in them does not waste a search. */
  constructor(private readonly flags: TraceFlags) {
    const { traceOut, traceFormat, json } = flags;
    if (traceOut !== undefined) {
      this.savedFormat = traceFormat ?? FORMATS_BY_NAME.find(([ending]) => ending.test(traceOut))?.[1];
      if (!this.savedFormat) {
        const fix = 'End it in .json, .md, .dot, .trace.json or .txt, or give --trace-format.';
        throw new FlagError('traceOut', `--trace-out ${traceOut}: the name does not say which format. ${fix}`);
      }
    } else if (json && traceFormat) {
      throw new FlagError('traceFormat', '--json and --trace-format both print. Add --trace-out FILE.');
    }
  }

  get isWanted(): boolean {
    const { trace, traceFormat, traceOut, traceLists } = this.flags;
    return (trace ?? traceFormat ?? traceOut ?? traceLists) !== undefined;
  }

  readonly onEvent = (event: TraceEvent<Node>): void => {
    if (leavesOpen(event)) this.steps += 1;
    if (this.events.push(event) <= MOST_EVENTS) return;
    const problem = `The trace is past the limit of ${formatCount(MOST_EVENTS)} events.`;
    throw new WayfastError('too-large', `${problem} See how it begins with --max-expansions 1000.`);
  };

  /** Prints the result as the flags ask: as JSON, as an export alone, or as `report` under the table. */
  async print(result: object, report: () => Iterable<string>, options: TraceOptions<Node>): Promise<void> {
    const { json, trace, traceFormat, traceOut } = this.flags;
    const isPrinted = trace || (this.isWanted && traceOut === undefined);
    // Loaded only for a trace, because it would slow every start.
    const widthOf = this.isWanted ? (await import('fast-string-width')).default : undefined;
    const lines = this.exporter({ ...options, widthOf });
    if (traceOut !== undefined && this.savedFormat) {
      await writeWhole(traceOut, lines(this.savedFormat));
      note(`Wrote ${traceOut}.`);
    }
    if (json && isPrinted) {
      await print(`${toJson(result).slice(0, -1)},"trace":`);
      await print(lines('json'));
      await print('}');
    } else if (json) {
      await print(toJson(result));
    } else if (traceFormat && traceOut === undefined) {
      await print(lines(traceFormat));
    } else {
      if (isPrinted) await print(lines('table')).then(() => print(''));
      await print(report());
    }
  }

  private exporter(options: TraceOptions<Node>): (format: TraceFormat) => Iterable<string> {
    const { traceLists, weight } = this.flags;
    const isCut = traceLists === undefined && this.steps > MOST_STEPS_LISTED_WHOLE;
    const listLimit = isCut ? SHORT_LIST : traceLists;
    return (format) => {
      if (isCut && format !== 'dot' && format !== 'posthoc') {
        const lists = `only the first ${SHORT_LIST} nodes of OPEN and the last ${SHORT_LIST} of CLOSED`;
        note(`The trace has ${formatCount(this.steps)} steps, so each lists ${lists}. --trace-lists changes that.`);
      }
      return exportTrace(this.events, format, { ...options, weight, listLimit, columns: terminal().columns });
    };
  }
}
