import { formatDay } from '#domain/days';
import { t } from '#domain/language';
import type { IssueNotice, NoticeOf } from '#domain/messages/notices';
import { issuePath } from '#domain/messages/subject-path';
import { describeAllClear, describeDispute, describeMarks } from '#domain/statements';
import { stopAdvice } from '#domain/stop-question';
import { describeEvidence } from '#domain/sightings';
import type { Draft, Wording, Wordings } from './wording.js';

type Alert = NoticeOf<'alert'>;

const ISSUE: Pick<Wording<IssueNotice>, 'page' | 'token'> = {
  page: ({ side }, { issueId }) => issuePath(side, issueId),
  token: (_, { issueId, contactId }) =>
    issueId && contactId ? { purpose: 'reply', issueId, contactId } : null,
};

/** With a reply token the link needs no account. */
function replyButton(token: string, button: string): Pick<Draft, 'button' | 'link'> {
  return token ? { button, link: `/reply?token=${token}` } : { button: t('Open in Haazir') };
}

export const ISSUE_LETTERS: Wordings<IssueNotice['type']> = {
  alert: {
    ...ISSUE,
    bell: ({ kind, evidence }) => (kind === 'unexplained' && evidence ? 'bus' : kind),
    headline: alertHeadline,
    letter: (alert, { token }) => {
      const { kind, side, pupil, marks, dispute, evidence, schoolPhone } = alert;
      const grounds = evidence ? describeEvidence(pupil, evidence) : describeMarks(pupil, marks);
      return {
        tone: kind === 'missing' ? 'urgent' : 'plain',
        paragraphs: [
          dispute ? describeDispute(pupil, dispute) : grounds,
          side === 'parent' ? adviceForParent(alert) : adviceForStaff(alert),
        ],
        ...replyButton(token, t('Answer the school')),
        ring: side === 'parent' ? schoolPhone : undefined,
      };
    },
  },
  'all-clear': {
    ...ISSUE,
    bell: 'all-clear',
    headline: ({ pupil, date }) =>
      t('All clear: {{pupil}} is accounted for on {{day}}', { pupil, day: formatDay(date) }),
    bellText: ({ pupil, statement }, headline) =>
      t('{{headline}}. {{said}}', { headline, said: describeAllClear(pupil, statement) }),
    letter: ({ pupil, statement }, { token }) => ({
      tone: 'good',
      paragraphs: [describeAllClear(pupil, statement)],
      ...replyButton(token, t('See what happened')),
    }),
  },
  word: {
    ...ISSUE,
    bell: 'notice',
    headline: ({ school, pupil, date }) =>
      t('{{school}} writes about {{pupil}} on {{day}}', { school, pupil, day: formatDay(date) }),
    bellText: ({ text }, headline) => `${headline}: ${text}`,
    letter: ({ text }, { token }) => ({
      paragraphs: [text],
      ...replyButton(token, t('See what happened')),
    }),
  },
};

function alertHeadline({ kind, marks, evidence, pupil, className, date }: Alert): string {
  const values = { pupil, className, day: formatDay(date) };
  if (evidence && kind === 'unexplained')
    return t('{{pupil}} ({{className}}) was not at the bus stop on {{day}}', values);
  if (evidence)
    return t('Missing: {{pupil}} ({{className}}) is not accounted for on {{day}}', values);
  if (kind === 'missing')
    return t('Missing: {{pupil}} ({{className}}) is not in class on {{day}}', values);
  if (kind === 'mismatch')
    return t('The two attendance marks for {{pupil}} ({{className}}) differ on {{day}}', values);
  return marks.school === 'half-day'
    ? t(
        '{{pupil}} ({{className}}) is away for half the day without word from home on {{day}}',
        values,
      )
    : t('{{pupil}} ({{className}}) is absent without word from home on {{day}}', values);
}

function adviceForParent({ kind, pupil, schoolPhone, evidence }: Alert): string {
  if (evidence && kind === 'unexplained') return stopAdvice(pupil);
  if (kind === 'missing') {
    return t(
      'Please ring the school now on {{schoolPhone}}. If you know where {{pupil}} is, say so with the link or on that call.',
      { schoolPhone, pupil },
    );
  }
  if (kind === 'unexplained') {
    return t(
      'Please say with the link whether you know where {{pupil}} is. If {{pupil}} left for school, also ring the school now on {{schoolPhone}}.',
      { pupil, schoolPhone },
    );
  }
  return t(
    'One of the two may be a slip. Please check yours, or ring the school on {{schoolPhone}}.',
    { schoolPhone },
  );
}

function adviceForStaff({ kind, pupil, evidence }: Alert): string {
  if (evidence?.isForStaffOnly)
    return t(
      'The tap arrived late, so the family has not been alerted. Please look for {{pupil}} now, and if you do not find them, alert the family under Monitoring.',
      { pupil },
    );
  if (evidence?.ground === 'aboard')
    return t('Please have {{bus}} searched now, seat by seat, and ring the family.', {
      bus: evidence.bus ?? '',
    });
  if (evidence?.isHeld && (evidence.ground === 'gate-out' || evidence.trip))
    return t(
      'Please look for {{pupil}} now. The family is alerted in five minutes, unless somebody says where {{pupil}} is.',
      { pupil },
    );
  if (evidence?.isHeld)
    return t(
      'Please look for {{pupil}} now, in the toilets, the library and the sick room. The family is alerted in five minutes, unless somebody says where {{pupil}} is.',
      { pupil },
    );
  return kind === 'missing'
    ? t('Please look for {{pupil}} and ring the family now. Their numbers are under Monitoring.', {
        pupil,
      })
    : t('Please check the register, and ring the family if it is right.');
}
