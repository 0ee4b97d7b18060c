import { queryInBatches } from '#platform/batches';
import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { moveAnswers } from '#core/school/circulars/answers';
import { storeContacts, tieContacts } from '#core/school/families/save-contacts';
import { voidMailedInvitations } from '#core/school/invitations/void-invitations';
import type { StaffCaller } from '../../http/caller.js';
import type { Plan } from '../import/plan.js';
import { endLinksOfNumbers } from '#core/school/families/end-links';

export async function saveContacts(tx: Tx, caller: StaffCaller, plan: Plan): Promise<void> {
  const { schoolId } = caller;
  await storeContacts(tx, schoolId, [...plan.contacts]);
  const ended = await queryInBatches(
    tx,
    schoolId,
    plan.endedLinks,
    (link) => ({ ...link, at: tx.now, by: caller.accountId }),
    `update guardian_link set status = 'ended', decided_at = r.at, decided_by = r.by
     from jsonb_to_recordset($2) as r("studentId" uuid, "contactId" uuid, at timestamptz, by uuid)
     where school_id = $1 and student_id = "studentId" and contact_id = "contactId" and status = 'active'
       and mobile is null
     returning account_id`,
  );
  if (ended.length > 0) {
    announce(tx, schoolId, { stale: ended.map(({ accountId }) => ({ key: 'links', accountId })) });
  }
  await voidMailedInvitations(tx, plan.formerEmails);

  await moveAnswers(tx, [...plan.replacedContacts]);
  await queryInBatches(
    tx,
    schoolId,
    plan.replacedContacts,
    (each) => each,
    `with r as (select * from jsonb_to_recordset($2) as r("studentId" uuid, "oldId" uuid, "newId" uuid)),
     links as (
       update guardian_link set contact_id = "newId" from r
       where student_id = "studentId" and contact_id = "oldId" and status = 'active')
     update student_contact set contact_id = "newId" from r
     where school_id = $1 and student_id = "studentId" and contact_id = "oldId"`,
  );
  await queryInBatches(
    tx,
    schoolId,
    plan.replacedContacts,
    (each) => each,
    `delete from contact using jsonb_to_recordset($2) as r("oldId" uuid)
     where school_id = $1 and id = "oldId"
       and not exists (select from student_contact where contact_id = contact.id)
       and not exists (select from guardian_link where school_id = $1 and contact_id = contact.id)`,
  );
  const ties = plan.newTies.map(({ studentId, tie: { kind, contact, position } }) => {
    return { studentId, kind, contactId: contact.id, position };
  });
  await tieContacts(tx, schoolId, ties);
  await endLinksOfNumbers(tx, plan.provingNumbers);
}
