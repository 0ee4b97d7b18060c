import type { IssueView } from '#contracts/safety/issues';
import { formatDay } from '#domain/days';
import { t } from '#domain/language';
import { isStillLive } from '#domain/safety/answering-time';
import { type FamilyAnswer, isMissing } from '#domain/safety/issue';
import { standingOf } from '#domain/safety/reply-standing';
import { isSamePerson, type Voice } from '#domain/safety/voices';
import type { Delivery } from '#platform/entities/messages';
import type { Sql, Tx } from '#platform/sql';
import { applyReply, restsOnSightings } from '#core/safety/issues/answer-issue';
import { addToTimeline, type IssueCase } from '#core/safety/issues/issue-case';
import { lockIssue } from '#core/safety/issues/lock-issue';
import { asFamilySees, readSchoolIssues } from '../issues/issues.queries.js';

const ANSWERS: FamilyAnswer[] = ['at-home', 'left-for-school'];

/** A family's answer from inside an alert. Null if its number is no longer that contact's for the pupil. */
export async function answerAlert(
  tx: Tx,
  delivery: Delivery,
  given: string,
  pressedAt = tx.now,
): Promise<{ counted: boolean; reply: string; about: string[] } | null> {
  const answer = ANSWERS.find((each) => each === given);
  const issueCase = answer && delivery.issueId && (await lockIssue(tx, delivery.issueId));
  // After the lock, so that a bar which was being saved is seen.
  const holder = issueCase && (await findHolder(tx, delivery));
  if (!answer || !issueCase || !holder) return null;

  const counted =
    !predatesSearch(issueCase, delivery, answer, pressedAt) &&
    (await counts(tx, issueCase, delivery, answer));
  if (counted) {
    const { accountId, contactId } = holder;
    const by = holder.name ?? t('A guardian');
    const voice = { name: by, accountId, contactId };
    if (onlyDoesNotKnow(issueCase, delivery, answer, voice))
      await addToTimeline(tx, issueCase.issue, { type: 'replied', answer, by, beyondMarks: true });
    else await applyReply(tx, issueCase, answer, { by, accountId, voice });
    await tx.em.flush();
  }
  const opening = counted
    ? t('The school has your answer.')
    : t('That message is out of date, so nothing has changed.');
  const reply = `${opening} ${await describeStanding(tx, issueCase)}`;
  return { counted, reply, about: [issueCase.issue.studentId] };
}

export async function findHolder(
  sql: Sql,
  { issueId, contactId, address }: Pick<Delivery, 'issueId' | 'contactId' | 'address'>,
): Promise<{ name: string | null; accountId: string | null; contactId: string } | undefined> {
  const [holder] = await sql.query(
    `select r.name, r.account_id, r.contact_id
     from issue join reachable_contact r on r.student_id = issue.student_id and r.contact_id = $2
     left join account on account.id = r.account_id
     where issue.id = $1 and account.suspended_at is null
       and $3 in (r.phone, r.own_phone, r.roster_phone)`,
    [issueId, contactId, address],
  );
  return holder;
}

/** A webhook can be days late. "Safe with me" must not end a search that began after the press. */
function predatesSearch(
  { issue }: IssueCase,
  { createdAt }: Delivery,
  answer: FamilyAnswer,
  pressedAt: Date,
): boolean {
  // WhatsApp's time is in whole seconds, and no press is older than its message.
  const latest = Math.max(pressedAt.getTime() + 999, createdAt.getTime());
  return answer === 'at-home' && isMissing(issue) && latest < issue.kindSince.getTime();
}

/**
 * During a search, "I do not know where" is no word against a guardian who does know. It changes
 * something only when it takes back the speaker's own "safe".
 */
function onlyDoesNotKnow(
  { issue }: IssueCase,
  { channel, content }: Delivery,
  answer: FamilyAnswer,
  voice: Voice,
): boolean {
  const isThatButton =
    channel === 'whatsapp' &&
    content.type === 'alert' &&
    content.kind === 'missing' &&
    answer === 'left-for-school';
  return (
    isThatButton && isMissing(issue) && !issue.assurances.some((each) => isSamePerson(each, voice))
  );
}

/** While its round is open. After that only "left for school" does, for as long as a link offers it. */
async function counts(
  tx: Tx,
  issueCase: IssueCase,
  { issueRound }: Delivery,
  answer: FamilyAnswer,
): Promise<boolean> {
  const { issue, timeZone } = issueCase;
  if (answer === 'left-for-school' && !isStillLive(issue, tx.now, timeZone)) return false;
  if (!issue.accountedFor) return issue.round === issueRound;
  // A late "I do not know where" is no news once the school has seen the child.
  if (restsOnSightings(issue) && (issue.schoolResolved || !issue.parentResolved)) return false;
  return answer === 'left-for-school' && (await viewOf(tx, issueCase)).answers.includes(answer);
}

export async function viewOf(sql: Sql, { issue }: IssueCase): Promise<IssueView> {
  const [view] = await readSchoolIssues(sql, issue.schoolId, [issue.id]);
  if (!view) throw new Error('A locked issue has gone');
  return asFamilySees(view);
}

async function describeStanding(sql: Sql, issueCase: IssueCase): Promise<string> {
  const view = await viewOf(sql, issueCase);
  const { state, title, advice } = standingOf(view);
  const values = { title, day: formatDay(view.date), phone: issueCase.about.schoolPhone };
  return state === 'safe'
    ? t('{{day}}: {{title}}. If that is wrong, ring the school now on {{phone}}.', values)
    : t('{{day}}: {{title}}. {{advice}} The school is on {{phone}}.', { ...values, advice });
}
