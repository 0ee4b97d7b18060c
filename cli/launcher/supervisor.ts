import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { LaunchError, progress } from './bootstrap/console.js';
import { logEnding, runChild, type Command, type Ending } from './child.js';
import { stopRecorded } from './pid-files.js';

const READY_WITHIN_MS = 120_000;
const MOST_RESTARTS_A_MINUTE = 3;

/** Runs the children of one data folder. After `abort`, whatever waits on them throws its reason. */
export class Supervisor {
  private readonly ending = new AbortController();
  private readonly signal = this.ending.signal;
  private readonly aborted = once(this.signal, 'abort');

  constructor(readonly folder: string) {}

  /** Runs a child to its end, whatever that is. */
  async exitCode(command: Command): Promise<number> {
    return (await this.wait(command)).code ?? 1;
  }

  /** Runs a child that has to succeed. */
  async run(command: Command): Promise<void> {
    const { code, account } = await this.wait(command);
    if (code !== 0) throw new LaunchError(account);
  }

  /**
   * Starts a child and waits until `probe` stops throwing. From then on the child is restarted
   * if it dies: a crashed worker should not take down the API, nor leave alerts unsent.
   */
  async serve(command: Command, probe?: () => Promise<unknown>): Promise<void> {
    let ready = false;
    this.keepAlive(command, () => ready).catch((error: unknown) => {
      this.abort(error);
    });
    const deadline = Date.now() + READY_WITHIN_MS;
    while (!ready) {
      try {
        await probe?.();
        ready = true;
      } catch (error) {
        if (Date.now() > deadline) {
          const log = logEnding(this.folder, command.name);
          throw new LaunchError(`${command.name} did not become ready (${String(error)}).${log}`);
        }
        await pause(50);
      }
      this.signal.throwIfAborted();
    }
  }

  async untilAborted(): Promise<never> {
    await this.aborted;
    throw this.signal.reason;
  }

  abort(reason: unknown): void {
    this.ending.abort(reason);
  }

  async stopAll(): Promise<void> {
    this.abort(new LaunchError('Haazir is stopping.'));
    await stopRecorded(this.folder);
  }

  private async keepAlive(command: Command, wasReady: () => boolean): Promise<never> {
    let deaths: number[] = [];
    for (;;) {
      const { account } = await this.wait(command);
      deaths = [...deaths.filter((time) => time > Date.now() - 60_000), Date.now()];
      if (!wasReady() || deaths.length > MOST_RESTARTS_A_MINUTE) throw new LaunchError(account);
      console.error(account);
      // Gives the dead child's own children time to notice, and to let go of its port and files.
      await pause(500 * deaths.length);
      this.signal.throwIfAborted();
      progress(`Restarting ${command.name}`);
    }
  }

  private async wait(command: Command): Promise<Ending> {
    this.signal.throwIfAborted();
    return Promise.race([runChild(this.folder, command), this.untilAborted()]);
  }
}
