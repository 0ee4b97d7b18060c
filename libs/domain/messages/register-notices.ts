import { formatDay, formatSpan } from '../days.js';
import { t } from '../language.js';

interface AboutNote {
  studentId: string;
  pupil: string;
  from: string;
  to: string;
}

/** News of leave notes, substitutes and disputed marks. */
export type RegisterNotice = { school: string } & (
  | ({ type: 'note-sent' } & AboutNote)
  | ({ type: 'note-withdrawn' } & AboutNote)
  | ({ type: 'note-accepted' } & AboutNote)
  | ({ type: 'note-declined'; why: string | null; schoolPhone: string } & AboutNote)
  | { type: 'substitute-named'; classId: string; className: string; date: string }
  | { type: 'substitute-removed'; className: string; date: string }
  | { type: 'marks-disputed'; date: string; by: string; pupils: string[]; isToday: boolean }
  | { type: 'arrival-doubted'; date: string; pupil: string }
);

const TYPES: Record<RegisterNotice['type'], true> = {
  'note-sent': true,
  'note-withdrawn': true,
  'note-accepted': true,
  'note-declined': true,
  'substitute-named': true,
  'substitute-removed': true,
  'marks-disputed': true,
  'arrival-doubted': true,
};

export function isRegisterNotice(notice: { type: string }): notice is RegisterNotice {
  return notice.type in TYPES;
}

export function registerHeadline(notice: RegisterNotice, few: (names: string[]) => string): string {
  const note = (of: AboutNote) => ({ pupil: of.pupil, span: formatSpan(of) });
  switch (notice.type) {
    case 'note-sent':
      return t('Leave note: {{pupil}} will be away {{span}}', note(notice));
    case 'note-withdrawn':
      return t('Leave note cancelled: {{pupil}} will not be away {{span}}', note(notice));
    case 'note-accepted':
      return t('Leave accepted for {{pupil}} {{span}}', note(notice));
    case 'note-declined':
      return t('Leave declined for {{pupil}} {{span}}', note(notice));
    case 'substitute-named':
      return t('You take the register of {{className}} on {{day}}', {
        className: notice.className,
        day: formatDay(notice.date),
      });
    case 'substitute-removed':
      return t('You are not needed for the register of {{className}} on {{day}}', {
        className: notice.className,
        day: formatDay(notice.date),
      });
    case 'marks-disputed':
      return t('Please check: {{by}} did not see {{names}} in class on {{day}}', {
        by: notice.by,
        names: few(notice.pupils),
        day: formatDay(notice.date),
      });
    case 'arrival-doubted':
      return t('The school is checking its mark for {{pupil}} on {{day}}', {
        pupil: notice.pupil,
        day: formatDay(notice.date),
      });
  }
}
