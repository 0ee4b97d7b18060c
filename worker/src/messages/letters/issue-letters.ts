import { describeAllClear, describeDispute, describeMarks } from '#domain/statements';
import { t } from '#domain/language';
import type { IssueNotice } from '#domain/messages/notices';
import { type Draft, sentBy } from './letter.js';

/** With a reply token the link needs no account. */
export function issueLetter(notice: IssueNotice, token: string | null): Draft {
  const forParent = notice.side === 'parent';
  const label = notice.type === 'alert' ? t('Answer the school') : t('See what happened');
  const action = token ? { label, path: `/reply?token=${token}` } : { label: t('Open in Haazir') };
  const shared = { action, footnote: sentBy(notice) };
  if (notice.type === 'word') return { ...shared, paragraphs: [notice.text] };
  if (notice.type === 'all-clear') {
    const said = describeAllClear(notice.pupil, notice.statement);
    return { ...shared, tone: 'good', paragraphs: [said] };
  }
  const advice = forParent ? adviceForParent(notice) : adviceForStaff(notice);
  return {
    ...shared,
    tone: notice.kind === 'missing' ? 'urgent' : 'plain',
    ring: forParent ? notice.schoolPhone : undefined,
    paragraphs: [
      notice.dispute
        ? describeDispute(notice.pupil, notice.dispute)
        : describeMarks(notice.pupil, notice.marks),
      advice,
    ],
  };
}

type Alert = IssueNotice & { type: 'alert' };

function adviceForParent({ kind, pupil, schoolPhone }: Alert): string {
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

function adviceForStaff({ kind, pupil }: Alert): string {
  return kind === 'missing'
    ? t('Please look for {{pupil}} and ring the family now. Their numbers are under Monitoring.', {
        pupil,
      })
    : t('Please check the register, and ring the family if it is right.');
}
