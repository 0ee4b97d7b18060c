import { once } from 'node:events';
import { PassThrough } from 'node:stream';
import { finished } from 'node:stream/promises';
import { setTimeout as delay } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { ZIP } from '#contracts/operations/privacy';
import { dayIn } from '#domain/days';
import { t } from '#domain/language';
import { School } from '#platform/entities/schools';
import { Platform } from '#platform/platform';
import { Savers } from '#platform/savers';
import type { StaffCaller } from '../../../http/caller.js';
import { HeavyWork } from '../../../heavy-work/heavy-work.js';
import { tooFast } from '../../../http/problem.js';
import { recordAccess } from '#core/school/access/record-access';
import { type Archive, writeArchive } from './archive.js';

/** Each export holds a database connection until it is done, and a school's a thread too. */
const AT_ONCE = 2;
/** A snapshot holds back vacuuming, so a client that reads slowly or not at all is cut off. */
const LONGEST_MS = 10 * 60_000;
/** An export rests for a minute in all at most, so that resting never gets it cut off. */
const GIVE_WAY = { ms: 100, mostTimes: 600 };
const RETRY_SECONDS = 30;

@Injectable()
export class ArchiveSender {
  private readonly busy = { schools: new Set<string>(), families: new Set<string>() };

  constructor(
    private readonly platform: Platform,
    private readonly heavyWork: HeavyWork,
    private readonly savers: Savers,
  ) {}

  /** As fast as the client takes it. A failure midway breaks the connection, so half a file never passes for a whole. */
  async stream(reply: FastifyReply, caller: StaffCaller): Promise<void> {
    const { db } = this.platform;
    const { schoolId } = caller;
    const school = await db.em.findOneOrFail(School, schoolId);
    await this.inTurn(this.busy.schools, schoolId, async () => {
      // Before the first byte, so that breaking off a download does not hide it.
      await db.transaction((tx) => recordAccess(tx, caller, 'export-school'));
      const giveWay = this.givingWay(schoolId);
      const body = new PassThrough();
      const over = new AbortController();
      const { signal } = over;
      const end = (): void => over.abort();
      const deadline = setTimeout(end, LONGEST_MS);
      reply.raw.once('close', end);
      if (reply.raw.destroyed) end();
      try {
        const file = new WritableStream<Uint8Array>({
          write: async (bytes) => {
            signal.throwIfAborted();
            if (!reply.hasHeader('content-disposition')) this.send(reply, 'school', school, body);
            if (!body.write(bytes)) await once(body, 'drain', { signal });
            await giveWay();
          },
          close: () => void body.end(),
        });
        await giveWay();
        await this.heavyWork.runNow('writeSchoolArchive', schoolId, file);
        await finished(body, { readable: false, signal });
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

  /** While another school is saving marks, an archive rests after each batch, and until no other file is at work. */
  private givingWay(schoolId: string): () => Promise<void> {
    let restsLeft = GIVE_WAY.mostTimes;
    return async () => {
      while (this.savers.anyBesides(schoolId) && restsLeft-- > 0) {
        await delay(GIVE_WAY.ms);
        if (!this.heavyWork.isAtWork) return;
      }
    };
  }

  private send(
    reply: FastifyReply,
    whose: string,
    { timeZone }: { timeZone: string },
    body: unknown,
  ): void {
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
