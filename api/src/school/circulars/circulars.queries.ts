import type { Page, PageQuery } from '#contracts/fields';
import type { Parsed } from '#contracts/routes';
import type { List, NoticeDetail, NoticeView, PupilReach } from '#contracts/school/circulars';
import { GRADES } from '#domain/grades';
import { isOpen } from '#domain/circulars';
import { countFamilies } from '#domain/school/families';
import { countStandings } from '#domain/school/reach';
import { Circular } from '#platform/entities/circulars';
import type { Sql } from '#platform/sql';
import { COUNTED_ANSWERS } from '#core/school/circulars/circular-sql';
import { paidChannelsOf } from '#core/school/circulars/readers';
import type { StaffCaller } from '../../http/caller.js';
import { latestFirst, readPage, slicePage } from '../../http/paging.js';
import { answersFor, findNotice, IS_READABLE, readScope, type Scope } from './circulars.policy.js';
import { readSince, type Since, wordingOf } from './present.js';
import { isInList, isLeft, readReach } from './read-reach.js';

export async function listNotices(
  sql: Sql,
  caller: StaffCaller,
  query: PageQuery,
): Promise<Page<NoticeView>> {
  const scope = await readScope(sql, caller);
  const { items, nextCursor } = await readPage(
    sql,
    query,
    `select id, jsonb_build_array(${latestFirst('created_at')}, -position) as sort_key
     from circular c where school_id = $1 and ${IS_READABLE}`,
    [caller.schoolId, caller.accountId, scope.only],
  );
  const ids = items.map(({ id }) => id);
  const sinceOf = await readSince(sql, ids);
  const countsOf = await countAnswers(sql, ids, scope, null);
  const circulars = await findInOrder(sql, ids);
  return {
    nextCursor,
    items: circulars.map((each) => ({
      ...asStaffRead(each, scope, sinceOf(each.id)),
      ...countsOf(each.id),
    })),
  };
}

export function findInOrder({ em }: Sql, ids: string[]): Promise<Circular[]> {
  return em.find(Circular, { id: ids }, { orderBy: { createdAt: 'desc', position: 'desc' } });
}

/** A family has answered when somebody has for each of its children, and with `withinMs` in that time. */
export async function countAnswers(
  sql: Sql,
  ids: string[],
  { only, except }: Scope,
  withinMs: number | null,
): Promise<(id: string) => { families: number; answered: number }> {
  const rows = await sql.queryUnprepared(
    `select id, count(*)::int as families, count(*) filter (where has_answered)::int as answered
     from (
       select c.id, bool_and(a.student_id is not null) as has_answered
       from circular c join circular_pupil p on p.circular_id = c.id
       left join ${COUNTED_ANSWERS} a on (a.circular_id, a.student_id) = (c.id, p.student_id)
         and coalesce(first_at <= c.created_at + $4::int * interval '1 millisecond', true)
       where c.id = any($1) and ($2::uuid[] is null or p.student_id = any($2)) and p.student_id <> all($3)
       group by c.id, family) family
     group by id`,
    [ids, only, except, withinMs],
  );
  return (id) => {
    const { families = 0, answered = 0 } = rows.find((row) => row.id === id) ?? {};
    return { families, answered };
  };
}

/** Staff read the text as it was first written, whatever their language. */
function asStaffRead(circular: Circular, { school }: Scope, since: Since) {
  const { audience, text } = circular;
  return {
    ...wordingOf(circular, school, since),
    ...(text && { text }),
    audience: audience.kind === 'school' ? null : audience.name,
  };
}

export async function readNotice(sql: Sql, caller: StaffCaller, id: string): Promise<NoticeDetail> {
  const { circular, scope } = await findNotice(sql, caller, id);
  const since = (await readSince(sql, [id]))(id);
  const pupils = await readReach(sql, circular, scope);
  const standings = countStandings(pupils);
  const count = (list: List): number => pupils.filter((pupil) => isInList(pupil, list)).length;
  const isTheirs = answersFor(caller, circular);
  return {
    ...asStaffRead(circular, scope, since),
    translations: circular.translations,
    families: countFamilies(pupils),
    answered: standings.answered,
    standings,
    lists: {
      ...{ all: count('all'), unanswered: count('unanswered'), differ: count('differ') },
      ...{ yes: count('yes'), no: count('no'), seen: count('seen') },
    },
    notReached: pupils.filter(isLeft),
    hasPaidChannel: paidChannelsOf(sql, circular).length > 0,
    isSettled: !circular.settlesAt,
    may: {
      resend: isTheirs && isCurrent(sql, circular, since, scope.today),
      withdraw: isTheirs && circular.kind === 'notice' && !circular.withdrawnAt,
    },
  };
}

/** Whether it would be true, and of use, to say it again. */
export function isCurrent({ now }: Sql, circular: Circular, since: Since, today: string): boolean {
  const lastDay = since.lastDay ?? circular.closure?.to ?? today;
  return (
    Boolean(circular.settlesAt) && isOpen(circular, now) && !since.isCancelled && lastDay >= today
  );
}

export async function listNoticePupils(
  sql: Sql,
  caller: StaffCaller,
  id: string,
  query: Parsed<'GET /notices/:id/pupils', 'query'>,
): Promise<Page<PupilReach>> {
  const { circular, scope } = await findNotice(sql, caller, id);
  const pupils = (await readReach(sql, circular, scope)).filter((pupil) =>
    isInList(pupil, query.list),
  );
  return slicePage(query, pupils, ({ className, name, studentId }) => [
    GRADES.findIndex((grade) => className.startsWith(`${grade}-`)),
    className,
    name,
    studentId,
  ]);
}
