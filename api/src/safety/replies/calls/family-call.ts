import type { IssueView } from '#contracts/safety/issues';
import { t } from '#domain/language';
import type { Press } from '#domain/messages/calls';
import { endsSearch, type FamilyAnswer, isFamilyAnswer } from '#domain/safety/issue';
import type { Delivery } from '#platform/entities/messages';
import type { Sql, Tx } from '#platform/sql';
import type { IssueCase } from '#core/safety/issues/issue-case';
import { putOnCallList } from '#core/safety/issues/ladder-progress';
import { lockIssue } from '#core/safety/issues/lock-issue';
import { stopRingingAfterKey } from '#core/safety/ladder/ring-next';
import { findHolder, viewOf } from '../answer-alert.js';
import type { Turn } from './turn.js';
import { askIfSure, greeting, KEYS, menuOf, newsForFamily, schoolNumber } from './words.js';

type Apply = (answer: FamilyAnswer) => Promise<{ counted: boolean } | null>;

/** A call takes one answer. Whatever comes after it, or after its round, hears how things stand. */
export async function speakToFamily(
  tx: Tx,
  call: Delivery,
  press: Press | null,
  apply: Apply,
): Promise<Turn | null> {
  const issueCase = call.issueId ? await lockIssue(tx, call.issueId) : null;
  // After the lock, so that a bar which was being saved is seen, and so is this key's twin.
  if (!issueCase || !(await findHolder(tx, call))) return null;
  const isSpent = await hasAnswered(tx, call);
  const { issue, about } = issueCase;
  const view = await viewOf(tx, issueCase);
  const isOpen = !isSpent && !view.accountedFor && issue.round === call.issueRound;
  const answers = view.answers.filter(isFamilyAnswer);
  const number = schoolNumber(about.schoolPhone);

  const hangUp = async (...opening: string[]): Promise<Turn> => ({
    lines: [...opening, ...newsForFamily(await viewOf(tx, issueCase)), number],
  });
  const ask = (asks: Press['question'], ...lines: string[]): Turn => {
    return { lines, asks, otherwise: `${t('No answer was recorded.')} ${number}` };
  };

  if (!press) {
    if (!isOpen || view.held || view.checking) return hangUp(greeting(about.school));
    const news = [...newsForFamily(view), ...(await othersMissing(tx, call, view))];
    return ask('menu', greeting(about.school), ...news, ...menuOf(view, answers));
  }
  if (isSpent) return hangUp(t('The school has your answer.'));

  const chosen = choiceOf(press, answers);
  if (isOpen && !chosen) return ask('menu', ...newsForFamily(view), ...menuOf(view, answers));
  if (isOpen && chosen === 'at-home' && endsSearch(view, chosen) && press.question !== 'sure')
    return ask('sure', askIfSure(view.studentName));

  // First, since "left for school" starts a search, which rings the others.
  if (isOpen) await stopRingingAfterKey(issueCase, call);
  await tx.em.flush();
  if (isOpen && chosen === 'heard') {
    const result = await noteHeard(tx, issueCase);
    return { ...(await hangUp(t('The school has your answer.'))), result };
  }
  // "Left for school" can undo an all-clear that came during the call, as it can through a link.
  const mayCount = isOpen || (chosen === 'left-for-school' && view.accountedFor);
  const applied = mayCount && chosen && chosen !== 'heard' ? await apply(chosen) : null;
  return applied?.counted
    ? { ...(await hangUp(t('The school has your answer.'))), result: 'answered' }
    : hangUp(t('Things have changed since this call began, so your key was not counted.'));
}

function choiceOf({ question, key }: Press, offered: FamilyAnswer[]) {
  if (question === 'sure') return key === KEYS.sure ? 'at-home' : undefined;
  return [...offered, 'heard' as const].find((each) => KEYS[each] === key);
}

async function hasAnswered(sql: Sql, { id }: Delivery): Promise<boolean> {
  const rows = await sql.query('select from delivery where id = $1 and answered_at is not null', [
    id,
  ]);
  return rows.length > 0;
}

/** A family that does not know where an absent child is should hear from the office at once. */
async function noteHeard(tx: Tx, { issue }: IssueCase): Promise<Turn['result']> {
  if (issue.kind === 'unexplained') await putOnCallList(tx, issue, false);
  return issue.kind === 'mismatch' ? 'heard' : 'does-not-know';
}

/** Each child has a call of their own, but the first call names all, in case the next is missed. */
async function othersMissing(sql: Sql, call: Delivery, view: IssueView): Promise<string[]> {
  const others = await sql.query(
    `select student.name from reachable_contact r
     join issue i on i.student_id = r.student_id and i.date = $3
     join student on student.id = i.student_id
     where r.contact_id = $1 and $2 in (r.phone, r.own_phone) and r.kind = 'guardian' and i.id <> $4
       and i.kind = 'missing' and not i.accounted_for and (i.held_until > $5) is not true
     order by student.name`,
    [call.contactId, call.address, view.date, view.id, sql.now],
  );
  return others.map(({ name }) => t('The school is also looking for {{name}}.', { name }));
}
