import type { TestCall } from '#contracts/messages/choices';
import { t } from '#domain/language';
import { statusOfCall } from '#domain/messages/calls';
import type { Sql, Tx } from '#platform/sql';
import { queueCall } from '#core/messages/delivery/queue-call';
import { type Caller, sideOfCaller } from '../../http/caller.js';
import { fieldProblem } from '../../http/problem.js';

/** Anyone can sign up a school and type a roster, so only an approved school's numbers count. */
export async function callNumbersOf(sql: Sql, accountId: string): Promise<string[]> {
  if (!sql.paid.voice) return [];
  const rows = await sql.query(
    `select number as "number!" from (
       select unnest(array[r.phone, r.own_phone]) as number, student.school_id
       from reachable_contact r join student on student.id = r.student_id where r.account_id = $1
       union select phone, staff.school_id
       from account join staff on staff.account_id = account.id where account.id = $1) numbers
     join school on school.id = school_id
     where number is not null and approved_at is not null group by number order by number`,
    [accountId],
  );
  return rows.map(({ number }) => number);
}

export async function findCallNumber(
  sql: Sql,
  { accountId }: Caller,
  phone: string | undefined,
): Promise<string | undefined> {
  const numbers = await callNumbersOf(sql, accountId);
  if (!phone || numbers.includes(phone)) return phone ?? numbers[0];
  throw fieldProblem('invalid-input', 'phone', t('is not a number on which you would be rung'));
}

export async function makeTestCall(tx: Tx, caller: Caller, number: string): Promise<TestCall> {
  const { accountId, name } = caller;
  const person = { side: sideOfCaller(caller), name, address: null, accountId };
  await queueCall(tx, person, { schoolId: null, number, content: { type: 'test' } });
  return { status: 'waiting' };
}

export async function readTestCall(sql: Sql, { accountId }: Caller): Promise<TestCall> {
  const [call] = await sql.query(
    // No job watches a test's deadline.
    `select state, failures, call_result, case when call_deadline > $3 then call_deadline end as call_deadline
     from delivery where channel = 'voice' and address = any($2) and account_id = $1 and school_id is null
     order by created_at desc limit 1`,
    [accountId, await callNumbersOf(sql, accountId), sql.now],
  );
  return { status: call ? statusOfCall(call) : 'dropped' };
}
