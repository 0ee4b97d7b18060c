import { randomUUID } from 'node:crypto';
import type { Parsed } from '#contracts/routes';
import type { Closing } from '#contracts/safety/closing';
import { few } from '#core/messages/letters/wording';
import { readClosingShifts } from '#core/safety/closing/closing-shifts';
import { countStandings, readClosing } from '#core/safety/closing/read-closing';
import { lockSchoolClasses } from '#core/school/roster/lock-classes';
import { isHandedOver } from '#domain/closing-standings';
import { dayIn } from '#domain/days';
import { t } from '#domain/language';
import { SignedDay } from '#platform/entities/closing';
import { School } from '#platform/entities/schools';
import { Shift } from '#platform/entities/shifts';
import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import type { StaffCaller } from '../../http/caller.js';
import { notFound, Problem } from '../../http/problem.js';
import { presentClosing, whyNotSign } from './closing.queries.js';

/** Signing hands nobody over and stops no chase. It records how the day stood. */
export async function signDay(
  tx: Tx,
  { schoolId, accountId, name: signerName, barredFrom }: StaffCaller,
  { date, shiftId, note, notHandedOver }: Parsed<'POST /closing/signatures', 'body'>,
): Promise<Closing> {
  // So that each sighting is either in the figures, or arrives after the signature.
  await lockSchoolClasses(tx, schoolId);
  const school = await tx.em.findOneOrFail(School, schoolId);
  const today = dayIn(tx.now, school.timeZone);
  const shifts = await readClosingShifts(tx, school, date);
  const shift = shifts.find((each) => each.shiftId === shiftId);
  if (!shift) {
    if (!(await tx.em.findOne(Shift, { id: shiftId, schoolId }))) throw notFound('Shift');
    throw new Problem('locked', t('That shift had no home-time roll on that day.'));
  }
  const earlier = await tx.em.findOne(SignedDay, { schoolId, date, shiftId });
  if (earlier)
    throw new Problem(
      'locked',
      t('{{name}} has already signed this day.', { name: earlier.signerName }),
    );

  const pupils = await readClosing(tx, shift);
  const obstacle = date > today ? 'too-early' : whyNotSign(shift, pupils, tx.now);
  if (obstacle === 'too-early')
    throw new Problem('locked', t('The day cannot be signed before home time.'));
  if (obstacle === 'missing') {
    const missing = pupils.filter(({ standing }) => standing === 'missing');
    const names = few(missing.map(({ name, className }) => `${name} (${className})`));
    throw new Problem(
      'locked',
      t('The day cannot be signed while a child is missing: {{names}}', { names }),
    );
  }
  const open = pupils.filter(({ standing }) => !isHandedOver(standing));
  if (open.length > (notHandedOver ?? Infinity))
    throw new Problem(
      'changed-meanwhile',
      t('The figures have changed. Read them again, and then sign.'),
    );

  const id = randomUUID();
  await tx.em.insert(SignedDay, {
    ...{ id, schoolId, date, shiftId, shiftName: shift.name, note },
    ...{ signedBy: accountId, signerName, signedAt: tx.now, counts: countStandings(pupils) },
  });
  await tx.query(
    `insert into signed_day_pupil (school_id, signed_day_id, student_id, class_name, standing)
     select $1, $2, * from unnest($3::uuid[], $4::text[], $5::text[])`,
    [
      schoolId,
      id,
      open.map(({ studentId }) => studentId),
      open.map(({ className }) => className),
      open.map(({ standing }) => standing),
    ],
  );
  announce(tx, schoolId, {
    stale: shift.classes.slice(0, 1).map(({ id: classId }) => ({ key: 'day', classId })),
  });
  return presentClosing(tx, { barredFrom }, shift, pupils, today);
}
