import type { Page, PageQuery } from '#contracts/fields';
import type { PupilReach } from '#contracts/school/circulars';
import type { RehearsalDetail, RehearsalView } from '#contracts/school/rehearsals';
import { REHEARSAL_MS } from '#domain/circulars';
import { countFamilies } from '#domain/school/families';
import { rehearsalReasons } from '#domain/school/reach';
import { Circular } from '#platform/entities/circulars';
import type { Sql, Tx } from '#platform/sql';
import { lockSending, startCircular } from '#core/school/circulars/start-circular';
import type { StaffCaller } from '../../http/caller.js';
import { latestFirst, readPage } from '../../http/paging.js';
import { notFound } from '../../http/problem.js';
import { findApprovedSchool, readSchoolDay } from '../settings/find-school.js';
import { readScope, type Scope } from './circulars.policy.js';
import { countAnswers, findInOrder } from './circulars.queries.js';
import { readReach } from './read-reach.js';

export async function startRehearsal(tx: Tx, caller: StaffCaller): Promise<{ id: string }> {
  const { schoolId, accountId: authorId, name: author } = caller;
  await findApprovedSchool(tx, schoolId);
  await lockSending(tx, schoolId);
  const createdAt = { $gt: new Date(tx.now.getTime() - REHEARSAL_MS) };
  const { id } =
    (await tx.em.findOne(Circular, { schoolId, kind: 'rehearsal', createdAt })) ??
    (await startCircular(
      tx,
      { schoolId, kind: 'rehearsal', audience: { kind: 'school' }, asks: 'seen', authorId, author },
      (await readSchoolDay(tx, schoolId)).today,
    ));
  return { id };
}

const endOf = ({ createdAt }: Circular): Date => new Date(createdAt.getTime() + REHEARSAL_MS);

function present(circular: Circular, families: number, inTime: number): RehearsalView {
  const { id, author = null, createdAt } = circular;
  return {
    id,
    author,
    at: createdAt.toISOString(),
    endsAt: endOf(circular).toISOString(),
    families,
    inTime,
  };
}

export async function listRehearsals(
  sql: Sql,
  caller: StaffCaller,
  query: PageQuery,
): Promise<Page<RehearsalView>> {
  const { items, nextCursor } = await readPage(
    sql,
    query,
    `select id, jsonb_build_array(${latestFirst('created_at')}, -position) as sort_key
     from circular where school_id = $1 and kind = 'rehearsal'`,
    [caller.schoolId],
  );
  const ids = items.map(({ id }) => id);
  const countsOf = await countAnswers(sql, ids, await readScope(sql, caller), REHEARSAL_MS);
  return {
    nextCursor,
    items: (await findInOrder(sql, ids)).map((each) => {
      const { families, answered } = countsOf(each.id);
      return present(each, families, answered);
    }),
  };
}

export async function findRehearsal(
  sql: Sql,
  caller: StaffCaller,
  id: string,
): Promise<{ circular: Circular; scope: Scope }> {
  const circular = await sql.em.findOne(Circular, {
    id,
    schoolId: caller.schoolId,
    kind: 'rehearsal',
  });
  if (!circular) throw notFound('Rehearsal');
  return { circular, scope: await readScope(sql, caller) };
}

function isInTime(circular: Circular, { answers: [first] }: PupilReach): boolean {
  return first !== undefined && new Date(first.at) <= endOf(circular);
}

/** Every pupil, with reasons for those for whom nobody answered in time. */
export async function readRehearsed(
  sql: Sql,
  circular: Circular,
  scope: Scope,
): Promise<PupilReach[]> {
  return (await readReach(sql, circular, scope)).map((pupil) =>
    isInTime(circular, pupil)
      ? pupil
      : { ...pupil, reasons: rehearsalReasons(pupil.standing, pupil.reasons) },
  );
}

export async function readRehearsal(
  sql: Sql,
  caller: StaffCaller,
  id: string,
): Promise<RehearsalDetail> {
  const { circular, scope } = await findRehearsal(sql, caller, id);
  const pupils = await readRehearsed(sql, circular, scope);
  const others = pupils.filter((pupil) => !isInTime(circular, pupil));
  const families = countFamilies(pupils);
  return { ...present(circular, families, families - countFamilies(others)), others };
}
