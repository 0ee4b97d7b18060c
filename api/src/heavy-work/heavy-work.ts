import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { language, t } from '#domain/language';
import { Platform } from '#platform/platform';
import { currentRequestId } from '#platform/request-id';
import { Turns } from '#platform/turns';
import { Problem } from '../http/problem.js';
import type { Order, Outcome } from './protocol.js';
import type { TASKS } from './tasks.js';

const AT_ONCE = 2;
/** A thread takes about a second to start and 100 MB to keep, and a preview is followed by its import. */
const KEEP_IDLE_MS = 120_000;

/** A task that needs more fails alone, and the API goes on. */
const MOST_HEAP_MB = 1024;

type Name = keyof typeof TASKS;
type Args<Task extends Name> =
  Parameters<(typeof TASKS)[Task]> extends [unknown, ...infer Rest] ? Rest : never;
type Result<Task extends Name> = Awaited<ReturnType<(typeof TASKS)[Task]>>;

/** Runs imports and exports in threads, so that no request waits for the event loop or the pool. */
@Injectable()
export class HeavyWork implements OnApplicationShutdown {
  private readonly turns = new Turns(AT_ONCE);
  private readonly threads = new Set<Worker>();
  private readonly idle = new Map<Worker, NodeJS.Timeout>();
  private files = 0;

  constructor(private readonly platform: Platform) {}

  /** Whether a task of `run` is filling a core. */
  get isAtWork(): boolean {
    return this.files > 0;
  }

  /** `FairShares` lets each school bring one file at a time, so schools take turns here. */
  run<Task extends Name>(task: Task, ...args: Args<Task>): Promise<Result<Task>> {
    this.files += 1;
    return this.turns
      .take('everyone', () => this.runNow(task, ...args))
      .finally(() => (this.files -= 1));
  }

  /** For a task that lasts as long as a client takes to read it. The caller limits how many run. */
  async runNow<Task extends Name>(task: Task, ...args: Args<Task>): Promise<Result<Task>> {
    const thread = this.takeThread();
    const order: Order = {
      task,
      args,
      language: language(),
      requestId: currentRequestId(),
      clockAheadMs: this.platform.db.now.getTime() - Date.now(),
    };
    const outcome = await ask(thread, order).catch(async (error: unknown) => {
      await this.end(thread);
      if ((error as NodeJS.ErrnoException).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
      throw new Problem(
        'too-large',
        t('This is too large for the memory allowed. Please take a few classes at a time.'),
      );
    });
    this.idle.set(thread, setTimeout(() => void this.end(thread), KEEP_IDLE_MS).unref());

    if ('result' in outcome) return outcome.result as Result<Task>;
    if ('problem' in outcome) {
      const { problem } = outcome;
      throw new Problem(problem.code, problem.detail, problem);
    }
    const { type, message, code, frames = [] } = outcome.error;
    const stack = [message, ...frames].join('\n    at ');
    throw Object.assign(new Error(message), { name: type, code, stack });
  }

  async onApplicationShutdown(): Promise<void> {
    await Promise.all([...this.threads].map((thread) => this.end(thread)));
  }

  private takeThread(): Worker {
    const [kept] = this.idle.keys();
    if (kept) {
      this.wake(kept);
      return kept;
    }
    const thread = new Worker(new URL('./thread.js', import.meta.url), {
      workerData: this.platform.config,
      resourceLimits: { maxOldGenerationSizeMb: MOST_HEAP_MB },
    });
    this.threads.add(thread);
    return thread.on('error', (err) => {
      this.platform.log.error({ err }, 'thread died');
      void this.end(thread);
    });
  }

  private wake(thread: Worker): void {
    clearTimeout(this.idle.get(thread));
    this.idle.delete(thread);
  }

  private async end(thread: Worker): Promise<void> {
    this.wake(thread);
    this.threads.delete(thread);
    await thread.terminate();
  }
}

/** Rejects if the thread dies or is ended first. */
async function ask(thread: Worker, order: Order): Promise<Outcome> {
  const ended = new AbortController();
  const abort = (): void => ended.abort();
  thread.once('exit', abort);
  thread.postMessage(
    order,
    order.args.filter((each) => each instanceof WritableStream),
  );
  const [outcome] = (await once(thread, 'message', { signal: ended.signal })) as [Outcome];
  thread.off('exit', abort);
  return outcome;
}
