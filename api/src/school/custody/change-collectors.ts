import type { Parsed } from '#contracts/routes';
import type { CollectorDetails } from '#contracts/school/collectors';
import { contactsOf, staffFor } from '#core/messages/delivery/recipients';
import { sendNotice } from '#core/messages/delivery/send-notice';
import { savePhoto } from '#core/school/custody/save-photo';
import {
  deleteCollector,
  insertCollector,
  updateCollector,
} from '#core/school/custody/store-collectors';
import { t } from '#domain/language';
import type { CollectorNotice } from '#domain/messages/notices';
import { School } from '#platform/entities/schools';
import type { Tx } from '#platform/sql';
import { readBars } from '#core/school/bars/read-bars';
import { type Caller, isCaller } from '../../http/caller.js';
import { Problem } from '../../http/problem.js';
import { findPupil, type Pupil } from '../access/find-pupil.js';
import { type Adult, cautionOf } from './cautions.js';
import { checkMayAdd, checkNameIsNew, lockCollector, lockCollectors } from './collectors.policy.js';
import { readCollectors } from './collectors.queries.js';

/** A proposal goes to the office, and all else to the guardians. Nobody is told of their own deed. */
async function tell(
  tx: Tx,
  caller: Caller,
  { student }: Pupil,
  type: CollectorNotice['type'],
  adult: string,
): Promise<void> {
  const { id: studentId, schoolId } = student;
  const school = await tx.em.findOneOrFail(School, schoolId);
  const recipients =
    type === 'collector-proposed'
      ? await staffFor(tx, ['office'], {
          schoolId,
          classId: null,
          date: null,
          studentIds: [studentId],
        })
      : await contactsOf(tx, studentId, ['guardian']);
  await sendNotice(
    tx,
    { schoolId, approved: Boolean(school.approvedAt) },
    recipients.filter((each) => !isCaller(caller, each)),
    () => ({
      type,
      adult,
      pupil: student.name,
      studentId,
      school: school.name,
      schoolPhone: school.phone,
    }),
  );
}

/** Only the office is ever asked: a parent's proposal is taken alike whoever it names. */
async function askIfLikeBarred(tx: Tx, adult: Adult, confirmed: boolean): Promise<void> {
  const caution = cautionOf(adult, await readBars(tx, [adult.studentId]));
  if (caution?.isBarred) throw new Problem('barred', caution.text);
  if (caution && !confirmed) throw new Problem('unconfirmed', caution.text);
}

/** The office's collector is approved at once. A parent's comes with a photo, and waits. */
export async function addCollector(
  tx: Tx,
  caller: Caller,
  studentId: string,
  details: CollectorDetails & { confirmed?: boolean; jpeg?: Buffer },
): Promise<{ id: string }> {
  const pupil = await findPupil(tx, caller, studentId);
  await lockCollectors(tx, studentId);
  await checkMayAdd(tx, caller, pupil, details);
  const { name, relation = null, phone = null, confirmed = false, jpeg } = details;
  const { schoolId } = pupil.student;
  const isProposal = caller.userType === 'parent';
  const collector = {
    ...{ schoolId, studentId, name, relation, phone },
    proposedBy: isProposal ? caller.accountId : null,
    approvedAt: isProposal ? null : tx.now,
  };
  if (!isProposal) await askIfLikeBarred(tx, collector, confirmed);
  const id = await insertCollector(tx, collector);
  if (jpeg) await savePhoto(tx, schoolId, { collectorId: id }, jpeg);
  await tell(tx, caller, pupil, isProposal ? 'collector-proposed' : 'collector-approved', name);
  return { id };
}

/** After a parent's change, the collector may not collect until the office has looked again. */
export async function proposeAgain(
  tx: Tx,
  caller: Caller,
  id: string,
  change: Partial<CollectorDetails> = {},
): Promise<void> {
  const { collector, pupil } = await lockCollector(tx, caller, id);
  await updateCollector(tx, collector, {
    ...change,
    approvedAt: null,
    proposedBy: caller.accountId,
  });
  if (collector.approvedAt)
    await tell(tx, caller, pupil, 'collector-proposed', change.name ?? collector.name);
}

export async function editCollector(
  tx: Tx,
  caller: Caller,
  id: string,
  body: Parsed<'PATCH /collectors/:id', 'body'>,
): Promise<void> {
  const { collector, pupil } = await lockCollector(tx, caller, id);
  const { name = collector.name, relation = collector.relation, phone = collector.phone } = body;
  const isSamePerson = name === collector.name && phone === collector.phone;
  if (isSamePerson && relation === collector.relation) return;
  const others = await readCollectors(tx, [collector.studentId]);
  checkNameIsNew(
    others.filter((other) => other.id !== id),
    name,
  );
  const change = { name, relation, phone };
  if (caller.userType === 'parent') return proposeAgain(tx, caller, id, change);

  if (collector.approvedAt && !isSamePerson)
    await askIfLikeBarred(tx, { ...collector, ...change }, body.confirmed);
  await updateCollector(tx, collector, change);
  if (collector.approvedAt && name !== collector.name)
    await tell(tx, caller, pupil, 'collector-approved', name);
}

/** Approving again tells nobody. It clears a doubt that a later bar has raised. */
export async function approveCollector(
  tx: Tx,
  caller: Caller,
  id: string,
  { seen, confirmed }: Parsed<'POST /collectors/:id/approve', 'body'>,
): Promise<void> {
  const { collector, pupil } = await lockCollector(tx, caller, id);
  if (
    (['name', 'relation', 'phone', 'photoId'] as const).some((key) => seen[key] !== collector[key])
  )
    throw new Problem('changed-meanwhile', t('This has just been changed. Please look again.'));
  await askIfLikeBarred(tx, collector, confirmed);
  await updateCollector(tx, collector, { approvedAt: tx.now });
  if (!collector.approvedAt) await tell(tx, caller, pupil, 'collector-approved', collector.name);
}

export async function removeCollector(tx: Tx, caller: Caller, id: string): Promise<void> {
  const { collector, pupil } = await lockCollector(tx, caller, id);
  await deleteCollector(tx, collector);
  if (collector.approvedAt) await tell(tx, caller, pupil, 'collector-removed', collector.name);
  else if (caller.role) await tell(tx, caller, pupil, 'collector-declined', collector.name);
}
