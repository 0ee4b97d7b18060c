import type { Audience } from '#domain/audiences';
import type { School } from '#platform/entities/schools';
import type { Tx } from '#platform/sql';
import type { ExpectedRegister } from '../registers/registers-today.js';
import { type Recipient, staffFor } from '../../messages/delivery/recipients.js';
import { sendNotice } from '../../messages/delivery/send-notice.js';

/** One message to each person, naming all of their classes that are late. */
export async function chaseRegisters(
  tx: Tx,
  { id: schoolId, name: school }: School,
  { date, minutes }: { date: string; minutes: number },
  registers: ExpectedRegister[],
  audiences: Audience[],
): Promise<void> {
  const late = registers.filter(({ marked, enrolled }) => marked < enrolled);
  if (late.length === 0 || audiences.length === 0 || !(await hasBegun(tx, schoolId))) return;

  const people = new Map<string | null, { recipient: Recipient; classes: Set<string> }>();
  for (const { classId, className } of late) {
    for (const recipient of await staffFor(tx, audiences, { schoolId, classId, date })) {
      const person = people.get(recipient.accountId) ?? { recipient, classes: new Set() };
      people.set(recipient.accountId, { recipient, classes: person.classes.add(className) });
    }
  }
  for (const { recipient, classes } of people.values()) {
    const notice = {
      type: 'late-registers' as const,
      school,
      date,
      minutes,
      classes: [...classes],
    };
    await sendNotice(tx, { schoolId, approved: true }, [recipient], () => notice);
  }
}

/** A school that is still setting up, and has marked nobody yet, is not nagged. */
async function hasBegun(tx: Tx, schoolId: string): Promise<boolean> {
  const marked = await tx.query(
    `select from class join class_day_stat s on s.class_id = class.id
     where class.school_id = $1 and s.counts <> '{}' limit 1`,
    [schoolId],
  );
  return marked.length > 0;
}
