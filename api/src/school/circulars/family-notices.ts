import type { Page, PageQuery } from '#contracts/fields';
import type { Parsed } from '#contracts/routes';
import type { FamilyNotice } from '#contracts/school/circulars';
import { DAY_MS } from '#domain/days';
import { t } from '#domain/language';
import { ANSWERS_TO, isOpen } from '#domain/circulars';
import { Circular } from '#platform/entities/circulars';
import { School } from '#platform/entities/schools';
import type { Sql, Tx } from '#platform/sql';
import { saveAnswers, type Voice, voicesOf } from '#core/school/circulars/answers';
import { COUNTED_ANSWERS } from '#core/school/circulars/circular-sql';
import type { Caller } from '../../http/caller.js';
import { latestFirst, readPage } from '../../http/paging.js';
import { fieldProblem, notFound, Problem } from '../../http/problem.js';
import { findInOrder } from './circulars.queries.js';
import { readSince, wordingOf } from './present.js';

/** A circular, and whom a reader speaks for in it. */
export interface Held {
  circular: Circular;
  voices: Voice[];
  /** Where its link or button was sent. */
  address?: string;
}

/** A rehearsal is shown only on the day that it takes answers. */
export async function listFamilyNotices(
  sql: Sql,
  caller: Caller,
  query: PageQuery,
): Promise<Page<FamilyNotice>> {
  const voices = await voicesOf(sql, caller.accountId);
  const { items, nextCursor } = await readPage(
    sql,
    query,
    `select id, jsonb_build_array(${latestFirst('created_at')}, -position) as sort_key from circular
     where id = any(array(select circular_id from circular_pupil where student_id = any($1)))
       and withdrawn_at is null and (kind <> 'rehearsal' or created_at > $2)`,
    [voices.map(({ studentId }) => studentId), new Date(sql.now.getTime() - DAY_MS)],
  );
  const circulars = await findInOrder(
    sql,
    items.map(({ id }) => id),
  );
  return { nextCursor, items: await asFamilyReads(sql, circulars, voices) };
}

/** It names only the children whom the voices speak for, and gives no answer but the reader's own. */
async function asFamilyReads(
  sql: Sql,
  circulars: Circular[],
  voices: Voice[],
): Promise<FamilyNotice[]> {
  const ids = circulars.map(({ id }) => id);
  const sinceOf = await readSince(sql, ids);
  const schools = await sql.em.find(School, { id: circulars.map(({ schoolId }) => schoolId) });
  const rows = await sql.query(
    `select p.circular_id, p.student_id, student.name,
       (select answer from circular_answer a
        where (a.circular_id, a.student_id, a.contact_id) = (p.circular_id, p.student_id, v.contact_id)) as answer,
       exists (select from ${COUNTED_ANSWERS} a
         where (a.circular_id, a.student_id) = (p.circular_id, p.student_id)) as is_answered
     from unnest($2::uuid[], $3::uuid[]) v(student_id, contact_id)
     join circular_pupil p on p.student_id = v.student_id and p.circular_id = any($1)
     join student on student.id = p.student_id order by student.name, student.id`,
    [ids, voices.map(({ studentId }) => studentId), voices.map(({ contactId }) => contactId)],
  );
  return circulars.flatMap((circular) => {
    const school = schools.find(({ id }) => id === circular.schoolId);
    if (!school) return [];
    const children = rows.flatMap(({ circularId, ...child }) =>
      circularId === circular.id ? [child] : [],
    );
    const names = children.map(({ name }) => name);
    return {
      ...wordingOf(circular, school, sinceOf(circular.id), names),
      school: { name: school.name, phone: school.phone, timeZone: school.timeZone },
      takesAnswers: Boolean(circular.asks) && isOpen(circular, sql.now),
      children,
    };
  });
}

/** It answers 404 unless the notice is for one of the caller's children. */
export async function findFamilyNotice(sql: Sql, caller: Caller, id: string): Promise<Held> {
  const all = await voicesOf(sql, caller.accountId);
  const pupils = await sql.query(
    'select student_id from circular_pupil where circular_id = $1 and student_id = any($2)',
    [id, all.map(({ studentId }) => studentId)],
  );
  const voices = all.filter((voice) =>
    pupils.some(({ studentId }) => studentId === voice.studentId),
  );
  const circular = await sql.em.findOne(Circular, { id, withdrawnAt: null });
  if (!circular || voices.length === 0) throw notFound('Notice');
  return { circular, voices };
}

export async function answerNotice(
  tx: Tx,
  { circular, voices, address }: Held,
  { answer, studentId }: Parsed<'POST /notices/:id/answer', 'body'>,
): Promise<FamilyNotice> {
  const { asks } = circular;
  if (!asks) throw fieldProblem('invalid-input', 'answer', t('This notice asks for no answer'));
  if (!ANSWERS_TO[asks].includes(answer)) {
    const values = ANSWERS_TO[asks].join(', ');
    throw fieldProblem('invalid-input', 'answer', t('must be one of {{values}}', { values }));
  }
  if (!isOpen(circular, tx.now)) throw new Problem('locked', t('This takes no more answers.'));
  const chosen = voices.filter((voice) => voice.studentId === (studentId ?? voice.studentId));
  if (chosen.length === 0) throw notFound('Student');
  await saveAnswers(tx, circular, chosen, { answer, address });
  return viewHeld(tx, { circular, voices });
}

export async function viewHeld(sql: Sql, { circular, voices }: Held): Promise<FamilyNotice> {
  const [notice] = await asFamilyReads(sql, [circular], voices);
  if (!notice) throw notFound('Notice');
  return notice;
}
