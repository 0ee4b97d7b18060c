import { closeSync, openSync, readSync } from 'node:fs';
import type { Entry, Shown } from '../../k6/protocol.js';

export type Reply = Extract<Entry, { type: 'reply' }>;

export interface SocketRecord {
  isUp: boolean;
  upAt?: number;
  losses: number;
  /** What its page shows. Undefined from a loss until it has fetched again. */
  shown?: Shown;
  updates: { at: number; shown?: Shown }[];
}

/** What k6 has written down so far. */
export class Journal {
  startAt?: number;
  readonly replies: Reply[] = [];
  readonly sockets: SocketRecord[];
  finishedCalls = 0;
  private position = 0;

  constructor(
    private readonly file: string,
    sockets = 0,
  ) {
    this.sockets = Array.from({ length: sockets }, () => ({ isUp: false, losses: 0, updates: [] }));
  }

  catchUp(): this {
    const [fd, buffer] = [openSync(this.file, 'r'), Buffer.allocUnsafe(1 << 18)];
    for (;;) {
      const text = buffer.toString('latin1', 0, readSync(fd, buffer, { position: this.position }));
      // The last line may be half written.
      const whole = text.slice(0, text.lastIndexOf('\n') + 1);
      if (!whole) break;
      this.position += whole.length;
      for (const line of whole.trimEnd().split('\n')) this.add(JSON.parse(line) as Entry);
    }
    closeSync(fd);
    return this;
  }

  private add(entry: Entry): void {
    if (entry.type === 'start') {
      this.startAt = entry.at;
    } else if (entry.type === 'reply') {
      this.replies.push(entry);
      if (entry.last) this.finishedCalls += 1;
    } else {
      const socket = this.sockets[entry.socket] as SocketRecord;
      if (entry.type === 'up') Object.assign(socket, { isUp: true, upAt: entry.at });
      if (entry.type === 'down') {
        Object.assign(socket, { isUp: false, shown: undefined, losses: socket.losses + 1 });
      }
      if (entry.type === 'update') socket.updates.push(entry);
      if ('shown' in entry) socket.shown = entry.shown;
    }
  }
}
