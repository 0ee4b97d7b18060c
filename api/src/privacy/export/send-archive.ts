import { once } from 'node:events';
import { PassThrough } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { ZIP } from '#contracts/privacy';
import { dayIn } from '#domain/days';
import { t } from '#domain/language';
import type { Platform } from '#platform/platform';
import { tooFast } from '../../http/problem.js';
import { type Archive, writeArchive } from './archive.js';

/** Each export holds one of the process's ten database connections until it is done. */
const AT_ONCE = 2;
/** A snapshot holds back vacuuming, so a client that reads slowly or not at all is cut off. */
const LONGEST_MS = 10 * 60_000;
const RETRY_SECONDS = 30;

export class ArchiveSender {
  private readonly busy = { schools: new Set<string>(), families: new Set<string>() };

  constructor(private readonly platform: Platform) {}

  /** As fast as the client takes it. A failure midway breaks the connection, so half a file never passes for a whole. */
  async stream(reply: FastifyReply, schoolId: string, archive: Archive): Promise<void> {
    await this.inTurn(this.busy.schools, schoolId, async () => {
      const body = new PassThrough();
      const over = new AbortController();
      const { signal } = over;
      const end = (): void => over.abort();
      const deadline = setTimeout(end, LONGEST_MS);
      reply.raw.once('close', end);
      if (reply.raw.destroyed) end();
      try {
        await writeArchive(this.platform.db, archive, async (bytes) => {
          signal.throwIfAborted();
          if (!reply.hasHeader('content-disposition')) this.send(reply, 'school', archive, body);
          if (!body.write(bytes)) await once(body, 'drain', { signal });
        });
        body.end();
      } catch (err) {
        // Until the first byte, the caller can still be told why.
        if (!reply.hasHeader('content-disposition') && !signal.aborted) throw err;
        if (!signal.aborted)
          this.platform.log.error({ err, requestId: reply.request.id }, 'export failed');
        reply.raw.destroy();
      } finally {
        clearTimeout(deadline);
      }
    });
  }

  /** A family's is small, so it is made first, and a slow phone holds no connection. */
  async whole(reply: FastifyReply, accountId: string, archive: Archive): Promise<void> {
    const parts: Buffer[] = [];
    await this.inTurn(this.busy.families, accountId, () =>
      writeArchive(this.platform.db, archive, (bytes) => void parts.push(bytes)),
    );
    this.send(reply, 'family', archive, Buffer.concat(parts));
  }

  private send(reply: FastifyReply, whose: string, { timeZone }: Archive, body: unknown): void {
    const name = `haazir-${whose}-${dayIn(this.platform.db.now, timeZone)}.zip`;
    void reply.type(ZIP).header('content-disposition', `attachment; filename="${name}"`).send(body);
  }

  private async inTurn(busy: Set<string>, owner: string, work: () => Promise<void>): Promise<void> {
    if (busy.has(owner) || busy.size >= AT_ONCE) {
      throw tooFast(
        t('Another download is being made. Please try again in a minute.'),
        RETRY_SECONDS,
      );
    }
    busy.add(owner);
    try {
      await work();
    } finally {
      busy.delete(owner);
    }
  }
}
