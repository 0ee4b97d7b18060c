import { t } from '#domain/language';
import { headline } from '#core/messages/letters/write-letter';
import { School } from '#platform/entities/schools';
import type { Sql } from '#platform/sql';
import { schoolsOf } from '../../../http/access.policy.js';
import type { Caller } from '../../../http/caller.js';
import { findIssue } from '../../../safety/issues/issues.queries.js';
import { readTimeline } from '../../../safety/issues/timeline.js';
import type { Archive } from './archive.js';
import { CHILDREN, familyTables } from './family-tables.js';
import type { Sheet } from './sheet.js';
import { familyDayTables, familyPhotoIds } from './family-day-tables.js';

const DEFAULT_TIME_ZONE = 'Asia/Kolkata';

export async function familyArchive(sql: Sql, caller: Caller): Promise<Archive> {
  const school = await sql.em.findOne(School, { id: schoolsOf(caller).slice(0, 1) });
  return {
    timeZone: school?.timeZone ?? DEFAULT_TIME_ZONE,
    preface: [
      t('What Haazir holds about {{name}} and their children.', { name: caller.name }),
      t('Open each file with a spreadsheet program. Keep them safe, and share them with care.'),
    ],
    sheets: [
      ...familyTables(caller.accountId, sql.now),
      ...familyDayTables(caller.accountId),
      timelines(caller),
      messages(caller),
    ],
    attachmentIds: async (tx) => {
      const files = await tx.query(
        `select id from circular_attachment
         where circular_id in (select circular_id from circular_pupil where student_id in (${CHILDREN}))`,
        [caller.accountId],
      );
      return files.map(({ id }) => id);
    },
    photoIds: (tx) => familyPhotoIds(tx, caller.accountId),
  };
}

function timelines(caller: Caller): Sheet {
  return {
    name: 'issue-timelines',
    about: t('What happened in each issue, step by step.'),
    headers: () => ['pupil', 'date', 'at', 'text'],
    async *batches(tx) {
      const issues = await tx.query(
        `select id from issue where student_id in (${CHILDREN}) order by date, student_id`,
        [caller.accountId],
      );
      for (const { id } of issues) {
        const issue = await findIssue(tx, caller, id);
        const steps = await readTimeline(tx, issue);
        // PostgreSQL writes the instants, so that they read as in the other files.
        const times = await tx.query('select to_json(unnest($1::timestamptz[])) as at', [
          steps.map(({ at }) => at),
        ]);
        yield steps.map(({ text }, i) => [issue.studentName, issue.date, times[i]?.at, text]);
      }
    },
  };
}

/**
 * A phone number is not verified, so it proves nothing alone: a message is the parent's if it went to
 * their email address, or to the contact through which they are linked. What they were told as staff
 * is the school's.
 */
const MESSAGES = `
  with link as (select * from guardian_link where account_id = $1),
  own_contact as (select * from contact where id in (select contact_id from link where status = 'active')),
  own_address as (
    select unnest(array[email, phone]) from account where id = $1
    union select unnest(array[email, phone]) from own_contact
    union select id::text from push_subscription where account_id = $1),
  message as (
    select d.* from issue i join delivery d on d.issue_id = i.id where i.student_id in (${CHILDREN})
    union all
    select * from delivery
    where issue_id is null and address = any(array(select * from own_address))
      and (about is null or about <@ array(${CHILDREN} union select id from link)))
  select to_json(created_at) as at, channel, state, content from message
  where side is distinct from 'school' and (address = (select email from account where id = $1)
    or address in (select id::text from push_subscription where account_id = $1)
    or contact_id in (select id from own_contact))
  order by created_at, channel` as const;

function messages({ accountId }: Caller): Sheet {
  return {
    name: 'messages',
    about: t('Mail, SMS and push that were sent to you, as far as they are still kept.'),
    headers: () => ['created_at', 'channel', 'state', 'subject', 'note_from_school'],
    async *batches(tx) {
      const rows = await tx.query(MESSAGES, [accountId]);
      yield rows.map(({ at, channel, state, content }) => {
        return [at, channel, state, headline(content), 'text' in content ? content.text : null];
      });
    },
  };
}
