import type { RosterField } from '#contracts/school/roster-import';
import { formatDay } from '#domain/days';
import { t } from '#domain/language';
import { nameKey } from '#domain/names';
import { dayInFull, doubtLastDay } from '#domain/school/enrolment-days';
import { quoted } from '../../files/notes.js';
import type { Cells } from '../../files/table/cells.js';
import { Fault, type Reading } from '../../files/values/reading.js';

/** "TC applied" and "Transferred in" are said of pupils who are still here. */
const LEFT =
  /^(left|(t ?c|s ?l ?c|l ?c|transfer certificate) (issued?|given|taken)|withdrawn?|(name )?struck off|drop(ped)? ?out|pass(ed)? ?out|transferred out|discontinued|alumni|in ?active)\b|^(t ?c|transferred)$|^(टी ?सी जारी|नाम पृथक)|छोड/;

/** Says so, if the row is of a pupil who has left. An office's register keeps those for ever. */
export function skipsLeaver(
  cells: Cells<RosterField>,
  readDay: (field: 'leavingDate' | 'admissionDate', text: string) => Reading<string>,
  today: string,
): boolean {
  const skip = (field: RosterField, why: string): true => {
    const name = cells.text('name') || cells.text('firstName') || t('This pupil');
    cells.warn(
      field,
      t(
        '{{name}} {{why}}, so this row was skipped. If they are on the roster, they stay until you withdraw them on their page.',
        { name, why },
      ),
    );
    return true;
  };
  const status = cells.text('status');
  if (LEFT.test(nameKey(status)))
    return skip('status', t('is marked {{status}}', { status: quoted(status) }));

  const left = cells.lenient('leavingDate', (text) => readDay('leavingDate', text));
  if (!left) return false;
  if (left >= today) {
    const doubt = doubtLastDay(left, today);
    cells.warn(
      'leavingDate',
      doubt?.refused
        ? t('{{message}}. It was left out.', { message: doubt.message })
        : t(
            'An import sets no last day. To have this pupil leave on {{day}}, withdraw them on their page.',
            { day: dayInFull(left) },
          ),
    );
    return false;
  }
  const admitted = readDay('admissionDate', cells.text('admissionDate'));
  const cameBack = !(admitted instanceof Fault) && admitted > left;
  return !cameBack && skip('leavingDate', t('left on {{left}}', { left: formatDay(left) }));
}
