import { t } from '#domain/language';
import { nameKey } from '#domain/names';
import { writeJournal } from '#platform/journal';
import type { Tx } from '#platform/sql';
import type { StaffCaller } from '../../../http/caller.js';
import type { Pupil } from '../../../school/access/find-pupil.js';
import { requireReauthentication } from '../../../accounts/sign-in/reauthentication.js';
import { fieldProblem, Problem } from '../../../http/problem.js';
import { lockPupil } from '../../../school/roster/lock-pupil.js';
import { recordAccess } from '#core/school/access/record-access';
import { eraseRecords } from './erase-records.js';

export async function erasePupil(
  tx: Tx,
  caller: StaffCaller,
  studentId: string,
  typedName: string,
): Promise<void> {
  const pupil = await lockPupil(tx, caller, studentId);
  // Whatever is being written about the pupil commits before this returns, and so is found.
  await tx.query('select from student where id = $1 for update', [studentId]);
  await refuseErasure(tx, pupil, typedName);
  await requireReauthentication(tx, caller);

  await eraseRecords(tx, pupil);
  await writeJournal(tx, 'student', [studentId], null);
  await recordErasures(tx, [await recordAccess(tx, caller, 'erase-pupil')]);
}

/** Keeps the head's name beside each of these access records that is an erasure, to outlast their account. */
export async function recordErasures(tx: Tx, accessIds: string[]): Promise<void> {
  await tx.query(
    `insert into erasure (id, school_id, erased_by, erased_at)
     select r.id, school_id, coalesce(account.name, '—'), at
     from access_record r left join account on account.id = r.account_id
     where r.id = any($1) and action = 'erase-pupil'`,
    [accessIds],
  );
}

async function refuseErasure(
  tx: Tx,
  { student: { id, name }, enrolments, today }: Pupil,
  typedName: string,
): Promise<void> {
  if (enrolments.some(({ lastDay }) => !lastDay || lastDay >= today)) {
    throw new Problem(
      'in-use',
      t('{{name}} is still enrolled. A pupil can be erased only after their last day.', { name }),
    );
  }
  const [state] = await tx.query(
    `select exists (select from issue where student_id = $1 and kind = 'missing' and not accounted_for) as is_missing,
       exists (select from guardian_link join account a on a.id = account_id where student_id = $1 and is_demo) as is_demo`,
    [id],
  );
  if (state?.isMissing) {
    throw new Problem(
      'in-use',
      t('{{name}} is still reported missing. Please settle that issue first.', { name }),
    );
  }
  if (state?.isDemo)
    throw new Problem(
      'forbidden',
      t("The demo parent's child cannot be erased. Try another pupil."),
    );
  if (nameKey(typedName) !== nameKey(name))
    throw fieldProblem('invalid-input', 'name', t("That is not this pupil's name"));
}
