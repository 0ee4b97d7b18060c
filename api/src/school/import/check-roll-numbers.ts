import { className } from '#domain/grades';
import { t } from '#domain/language';
import { type Notes, quoted, rowName } from '../../files/notes.js';
import { withoutZeros } from '../../files/values/text.js';
import type { ImportDays } from './import-days.js';
import type { Entry, Plan } from './plan.js';
import { described, type Enrolment, type Pupil } from './stored-roster.js';

const MOST_NAMED = 5;

/** A roll number has one holder in a class. Numbers for next year are apart from this year's. */
export function checkRollNumbers(
  plan: Plan,
  pupils: Pupil[],
  { today, promotion }: ImportDays,
  notes: Notes,
): void {
  const keyOf = ({ schoolClass, rollNo, firstDay }: Enrolment): string =>
    `${schoolClass.id} ${withoutZeros(rollNo ?? '').toLowerCase()} ${String(promotion && firstDay >= promotion.day)}`;
  const isWritten = (enrolment?: Enrolment): boolean =>
    Boolean(enrolment && plan.enrolments.has(enrolment));

  const given = new Map<string, Entry>();
  const stated = new Set<Enrolment>();
  for (const entry of plan.entries) {
    const { row, enrolment } = entry;
    if (!enrolment || row.rollNo === null) continue;
    stated.add(enrolment);
    const earlier = given.get(keyOf(enrolment));
    if (!earlier) {
      given.set(keyOf(enrolment), entry);
      continue;
    }
    const message = t('Roll number {{rollNo}} of {{className}} is also in {{row}}', {
      rollNo: quoted(row.rollNo),
      className: className(enrolment.schoolClass),
      row: rowName(earlier.row.cells),
    });
    if (isWritten(enrolment) || isWritten(earlier.enrolment)) row.cells.error('rollNo', message);
    else row.cells.warn('rollNo', message);
  }

  const held = new Set<string>(given.keys());
  const losers: Pupil[] = [];
  const moved = new Set(plan.moves.map(({ to }) => to));
  for (const pupil of pupils) {
    const { present } = pupil;
    if (!present?.rollNo || stated.has(present) || moved.has(present)) continue;
    held.add(keyOf(present));
    const taker = given.get(keyOf(present))?.enrolment;
    if (!taker || !isWritten(taker) || taker.firstDay > today) continue;
    losers.push(pupil);
    present.rollNo = null;
    plan.enrolments.set(present, pupil.id);
  }
  // A pupil who moves with no number in the file brings their own, if it is free.
  for (const enrolment of moved) {
    if (stated.has(enrolment) || !enrolment.rollNo) continue;
    const key = keyOf(enrolment);
    if (held.has(key)) enrolment.rollNo = null;
    held.add(key);
  }

  if (losers.length === 0) return;
  const more = losers.length - MOST_NAMED;
  notes.ask(null, null, {
    key: 'rollNo',
    message: t('The file gives other pupils the roll numbers of {{pupils}}.', {
      pupils:
        losers.slice(0, MOST_NAMED).map(described).join(', ') +
        (more > 0 ? t(' (and {{count}} more)', { count: more }) : ''),
    }),
    choices: [{ value: 'take', label: t('Leave them without a roll number') }],
  });
}
