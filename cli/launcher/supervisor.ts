import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { LaunchError, progress } from './bootstrap/console.js';
import { logEnding, runChild, type Command, type Ending } from './child.js';
import { recordedPid, stopRecorded } from './pid-files.js';

const READY_WITHIN_MS = 120_000;
const MOST_RESTARTS_A_MINUTE = 3;

interface Served {
  command: Command;
  probe?: () => Promise<unknown>;
  /** Set while its end is asked for, so that it is not restarted. */
  onEnd?: (ending: Ending) => void;
}

/** Runs the children of one data folder. After `abort`, whatever waits on them throws its reason. */
export class Supervisor {
  private readonly ending = new AbortController();
  readonly signal = this.ending.signal;
  private readonly aborted = once(this.signal, 'abort');
  private readonly served = new Map<string, Served>();
  /** The names of the children that died unasked, once for each death. */
  readonly crashes: string[] = [];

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
    const served = { command, probe };
    this.served.set(command.name, served);
    this.keepAlive(served, () => ready).catch((error: unknown) => this.abort(error));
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

  /** Ends a served child with the signal, and leaves it down until `resume`. */
  halt(name: string, signal: NodeJS.Signals): Promise<Ending> {
    const [served, pid] = [this.find(name), recordedPid(this.folder, name)];
    if (!pid) throw new LaunchError(`${name} is not running.`);
    const ended = new Promise<Ending>((resolve) => (served.onEnd = resolve));
    process.kill(pid, signal);
    return Promise.race([ended, this.untilAborted()]);
  }

  resume(name: string): Promise<void> {
    const { command, probe } = this.find(name);
    return this.serve(command, probe);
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

  private find(name: string): Served {
    const served = this.served.get(name);
    if (!served) throw new LaunchError(`${name} was never started.`);
    return served;
  }

  private async keepAlive(served: Served, wasReady: () => boolean): Promise<void> {
    const { command } = served;
    let deaths: number[] = [];
    for (;;) {
      const { code, account } = await this.wait(command);
      if (served.onEnd) {
        served.onEnd({ code, account });
        return;
      }
      this.crashes.push(command.name);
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
