import { contactsOf, staffFor } from '#core/messages/delivery/recipients';
import { sendNotice } from '#core/messages/delivery/send-notice';
import { School } from '#platform/entities/schools';
import type { Tx } from '#platform/sql';
import { type Caller, isCaller } from '../../http/caller.js';
import type { Pass } from './passes.queries.js';

/**
 * Tells of the status that a pass has just taken. The code goes to its holder, and to its collector
 * if that is a guardian. The class's teacher must know when to let the child out.
 */
export async function tellOfPass(
  tx: Tx,
  caller: Caller,
  pass: Pass,
  wasApproved = false,
): Promise<void> {
  const { schoolId, studentId, classId, date, time, status, code } = pass;
  const school = await tx.em.findOneOrFail(School, schoolId);
  const sending = { schoolId, approved: Boolean(school.approvedAt) };
  const about = {
    ...{ school: school.name, schoolPhone: school.phone, pupil: pass.studentName, studentId },
    ...{ date, time, collector: pass.collectorName },
  };
  const staff = (role: 'office' | 'teacher') =>
    staffFor(tx, [role], { schoolId, classId, date, studentIds: [studentId] });
  const withCode = status === 'approved' || wasApproved;
  const family = (await contactsOf(tx, studentId, ['guardian'])).filter(
    ({ contactId }) => contactId === pass.holderId || (withCode && contactId === pass.collectorId),
  );
  const teachers = withCode ? await staff('teacher') : [];
  const tell = (people: typeof family, notice: Parameters<typeof sendNotice>[3]) =>
    sendNotice(
      tx,
      sending,
      people.filter((each) => !isCaller(caller, each)),
      notice,
    );

  if (status === 'asked')
    await tell(await staff('office'), () => ({ type: 'pass-asked', ...about }));
  if (status === 'declined')
    await tell(family, () => ({ type: 'pass-declined', ...about, why: pass.answer }));
  if (status === 'approved' && code) {
    await tell(family, () => ({ type: 'pass-approved', ...about, code }));
    await tell(teachers, () => ({ type: 'pass-expected', ...about }));
  }
  if (status === 'cancelled') {
    const office = caller.role ? [] : await staff('office');
    await tell([...family, ...teachers, ...office], ({ side }) => ({
      type: 'pass-cancelled',
      ...about,
      side,
    }));
  }
}
