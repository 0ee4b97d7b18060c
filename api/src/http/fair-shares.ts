import {
  type CallHandler,
  type ExecutionContext,
  Injectable,
  type NestInterceptor,
} from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { from, lastValueFrom, type Observable, tap } from 'rxjs';
import { API_PREFIX } from '#contracts/routes';
import { t } from '#domain/language';
import { Savers } from '#platform/savers';
import { type Rest, Turns } from '#platform/turns';
import type { Caller } from './caller.js';
import { tooFast } from './problem.js';
import { contractOf } from './route.js';

/** For each school or, outside a school, account. Together they leave the pool connections to spare. */
const SHARES = {
  files: { atOnce: 1, mayWait: 10 },
  reads: { atOnce: 3, mayWait: 1000 },
  safety: { atOnce: 2, mayWait: 1000 },
  changes: { atOnce: 2, mayWait: 1000 },
  photos: { atOnce: 1, mayWait: 1000 },
  'new photos': { atOnce: 2, mayWait: 20 },
};
type Kind = keyof typeof SHARES;

/** While another school is saving marks, a school that never lets up leaves them the processor. */
const RESTS: Partial<Record<Kind, Rest>> = {
  files: ({ tookMs }) => (tookMs > 500 ? Math.min(tookMs * 4, 15_000) : 0),
  reads: ({ tookMs, crowdedMs }) => (crowdedMs > 1000 ? Math.min(tookMs * 40, 2000) : 0),
};

/** These take one short statement, which the callers in a rush share. */
const SAVES_OF_MARKS = ['/classes/:id/registers/:date', '/students/:id/attendance/:date'];
/** These have limits of their own, and a slow client may take minutes over one. */
const ARCHIVES = ['/school/export', '/account/export'];
/** What shows or answers a missing child never waits behind the school's reports or other changes. */
const SAFETY =
  /^\/(issue|holds|monitoring|alert-delay|mark-disputes|sightings|muster|closing|cards\/holder|gate|runs|bus-lists)|\/(runs|delays|corrections|:date|missing|whereabouts)$/;
const RETRY_SECONDS = 10;

/**
 * Keeps one school from taking all of a process's database connections. A request past the school's
 * share waits without a connection, and a slow kind of request holds up no other kind.
 */
@Injectable()
export class FairShares implements NestInterceptor {
  private readonly turns = Object.fromEntries(
    Object.entries(SHARES).map(([kind, { atOnce }]) => [kind, new Turns(atOnce)]),
  ) as Record<Kind, Turns>;

  constructor(private readonly savers: Savers) {}

  intercept(context: ExecutionContext, next: CallHandler): Observable<unknown> {
    const http = context.switchToHttp();
    const { user } = http.getRequest<{ user?: Caller }>();
    if (!user) return next.handle();
    const kind = kindOf(context);
    if (kind === 'archives') return next.handle();
    if (kind === 'marks') return next.handle().pipe(tap(() => this.noteSave(user)));

    const owner = user.schoolId ?? user.accountId;
    const turns = this.turns[kind];
    if (turns.waiting(owner) >= SHARES[kind].mayWait) {
      throw tooFast(
        kind === 'files'
          ? t('Too many files of your school are waiting. Please try again when they are done.')
          : t('Too many requests are waiting. Please try again in a moment.'),
        RETRY_SECONDS,
      );
    }
    const { method } = http.getRequest<FastifyRequest>();
    const { raw } = http.getResponse<FastifyReply>();
    // Nobody would see what a page asked for before it was reloaded.
    const isUnwanted = (): boolean => method === 'GET' && raw.destroyed;
    return from(
      turns.take(
        owner,
        async () => isUnwanted() || lastValueFrom<unknown>(next.handle()),
        (work) => (this.savers.anyBesides(owner) ? (RESTS[kind]?.(work) ?? 0) : 0),
      ),
    );
  }

  private noteSave({ schoolId, links }: Caller): void {
    const saver = schoolId ?? links[0]?.schoolId;
    if (saver) this.savers.note(saver);
  }
}

function kindOf(context: ExecutionContext): Kind | 'marks' | 'archives' {
  const { method, routeOptions } = context.switchToHttp().getRequest<FastifyRequest>();
  const path = routeOptions.url?.slice(API_PREFIX.length) ?? '';
  const contract = contractOf(context.getHandler());
  if (method === 'PUT' && SAVES_OF_MARKS.includes(path)) return 'marks';
  if (ARCHIVES.includes(path)) return 'archives';
  if (path === '/photos/:id' || path === '/notices/:id/attachment') return 'photos';
  if (contract?.form && /\/(photo|proposed-collectors|notice-attachments)$/.test(path))
    return 'new photos';
  if (contract?.form ?? contract?.downloads) return 'files';
  if (SAFETY.test(path)) return 'safety';
  return method === 'GET' ? 'reads' : 'changes';
}
