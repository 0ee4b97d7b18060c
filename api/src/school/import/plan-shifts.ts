import { className } from '#domain/grades';
import { t } from '#domain/language';
import { nameKey } from '#domain/names';
import type { Notes } from '../../files/notes.js';
import type { Plan } from './plan.js';
import type { StoredClass, StoredShift } from './stored-roster.js';

/** "Morning", "MORNING SHIFT" and "Shift - Morning" are one name. */
const keyOf = (name: string): string =>
  nameKey(name).replace(/^(shift|पाली|शिफ्ट) | (shift|पाली|शिफ्ट)$/, '');

/** A shift is a whole class's, so one row's word moves every pupil of its class. */
export function planShifts(plan: Plan, shifts: StoredShift[], notes: Notes): void {
  const entries = plan.entries.flatMap((entry) => {
    const { row, enrolment } = entry;
    return row.shift && enrolment ? [{ entry, name: row.shift, ...enrolment }] : [];
  });
  if (entries.length === 0) return;
  if (shifts.length === 0) {
    notes.warn(null, null, t('The school has set up no shifts, so the shift column was left out'));
    return;
  }

  const unknown = new Set<string>();
  const given = new Map<StoredClass['id'], { shift: StoredShift; row: number }>();
  for (const { entry, name, schoolClass } of entries) {
    const { cells } = entry.row;
    const shift =
      shifts.find((each) => nameKey(each.name) === nameKey(name)) ??
      shifts.find((each) => keyOf(each.name) === keyOf(name));
    if (!shift) {
      const known = shifts.map((each) => each.name).join(', ');
      if (!unknown.has(keyOf(name)))
        cells.error(
          'shift',
          t('The school has no shift named {{name}}. Its shifts are: {{known}}.', { name, known }),
        );
      unknown.add(keyOf(name));
      continue;
    }
    const first = given.get(schoolClass.id);
    if (first && first.shift !== shift) {
      cells.error(
        'shift',
        t(
          '{{className}} is in {{one}} in row {{row}}, and in {{other}} here. A class has one shift, so give these pupils a section of their own.',
          {
            className: className(schoolClass),
            one: first.shift.name,
            row: first.row,
            other: shift.name,
          },
        ),
      );
      continue;
    }
    if (!first) given.set(schoolClass.id, { shift, row: cells.row });

    const current =
      shifts.find(({ classIds }) => classIds.includes(schoolClass.id)) ??
      shifts.find(({ isFirst }) => isFirst);
    if (current === shift) continue;
    plan.shifts.set(schoolClass.id, shift.id);
    if (!entry.isNew)
      entry.changes.push({ what: t('Shift'), from: current?.name ?? null, to: shift.name });
    if (!first)
      notes.warn(
        null,
        null,
        t('All of {{className}} goes in the shift {{name}}', {
          className: className(schoolClass),
          name: shift.name,
        }),
      );
  }
}
