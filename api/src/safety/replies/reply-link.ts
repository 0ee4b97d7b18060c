import type { ReplyPage } from '#contracts/safety/replies';
import { className } from '#domain/grades';
import { isFamilyAnswer } from '#domain/safety/issue';
import type { Answer } from '#domain/statements';
import { t } from '#domain/language';
import { School } from '#platform/entities/schools';
import type { Sql, Tx } from '#platform/sql';
import { applyReply } from '#core/safety/issues/answer-issue';
import { lockIssue } from '#core/safety/issues/lock-issue';
import { recordOptIn } from '#core/messages/choices/opt-ins';
import { hashOfTyped } from '#core/messages/tokens/spend-token';
import { fieldProblem, type Problem } from '../../http/problem.js';
import { asFamilySees, readSchoolIssues } from '../issues/issues.queries.js';
import { readTimeline } from '../issues/timeline.js';
import { numberToOffer } from './whatsapp-offer.js';

export async function viewByLink(sql: Sql, token: string): Promise<ReplyPage> {
  const { issueId, schoolId, ...bearer } = await findBearer(sql, token);
  const [issue] = (await readSchoolIssues(sql, schoolId, [issueId])).map(asFamilySees);
  if (!issue) throw lapsed();
  const { name, phone, timeZone } = await sql.em.findOneOrFail(School, schoolId);
  const { studentName, date, kind, description, accountedFor, held, checking, dispute } = issue;
  return {
    ...{ studentName, date, kind, description, accountedFor, held, checking, dispute },
    className: className(issue),
    causes: issue.causes,
    answers: issue.answers.filter(isFamilyAnswer),
    school: { name, phone, timeZone },
    timeline: await readTimeline(sql, issue),
    whatsappOffer: (await numberToOffer(sql, bearer))?.slice(-4) ?? null,
  };
}

export async function answerByLink(tx: Tx, token: string, answer: Answer): Promise<ReplyPage> {
  const { issueId, name, accountId, contactId } = await findBearer(tx, token);
  const issueCase = await lockIssue(tx, issueId);
  if (!issueCase) throw lapsed();
  const by = name ?? t('A guardian');
  const voice = { name: by, accountId, contactId };
  await applyReply(tx, issueCase, answer, { by, accountId, voice });
  await tx.em.flush();
  return viewByLink(tx, token);
}

export async function agreeByLink(tx: Tx, token: string): Promise<ReplyPage> {
  const { schoolId, contactId, ...bearer } = await findBearer(tx, token);
  const number = await numberToOffer(tx, bearer);
  if (number) await recordOptIn(tx, [number], { how: 'link', contactId, schoolId });
  return viewByLink(tx, token);
}

/** A link lasts only while its contact is the pupil's, at the address that it was sent to. */
async function findBearer(sql: Sql, token: string) {
  const [bearer] = await sql.query(
    `select issue.id as issue_id, issue.school_id, r.name, r.account_id, r.contact_id, t.address, r.phone,
       r.choices @> '{"whatsapp": false}' as has_unticked
     from mail_token t
     join issue on issue.id = t.issue_id
     join reachable_contact r on r.student_id = issue.student_id and r.contact_id = t.contact_id
     left join account on account.id = r.account_id
     where t.hash = $1 and t.purpose = 'reply' and t.expires_at > $2 and account.suspended_at is null
       and (t.address in (r.address, r.phone, r.own_phone) or t.address = any(r.devices::text[]))`,
    [hashOfTyped(token), sql.now],
  );
  if (!bearer) throw lapsed();
  return bearer;
}

function lapsed(): Problem {
  return fieldProblem(
    'invalid-token',
    'token',
    t('This link no longer works. Please ring the school, or sign in.'),
  );
}
