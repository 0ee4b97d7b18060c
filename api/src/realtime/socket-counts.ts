import type { Socket } from 'socket.io';

/** In each API process. A page that is refused one asks for news every few seconds instead. */
const SOCKETS_AN_ACCOUNT = 20;

/** Counts from the handshake, so that sockets which arrive together cannot pass the limit. */
export class SocketCounts {
  private readonly counts = new Map<string, number>();

  admit(accountId: string, { conn }: Socket): boolean {
    const count = this.counts.get(accountId) ?? 0;
    if (count >= SOCKETS_AN_ACCOUNT || conn.readyState !== 'open') return false;
    this.counts.set(accountId, count + 1);
    conn.once('close', () => {
      const left = (this.counts.get(accountId) ?? 1) - 1;
      if (left > 0) this.counts.set(accountId, left);
      else this.counts.delete(accountId);
    });
    return true;
  }
}
