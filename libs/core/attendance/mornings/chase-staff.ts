import type { Audience } from '#domain/audiences';
import type { Notice } from '#domain/messages/notices';
import type { Tx } from '#platform/sql';
import { type Recipient, staffFor } from '../../messages/delivery/recipients.js';
import { sendNotice } from '../../messages/delivery/send-notice.js';

/** A register or a roll that has not been taken. */
interface Late {
  classId: string;
  dueAt: Date;
  /** Whose turn it is to be told. */
  to: Audience[];
}

/** One message to each person, naming all that is late of theirs. `minutes` is since the newest was due. */
export async function chaseStaff<Item extends Late>(
  tx: Tx,
  { schoolId, date }: { schoolId: string; date: string },
  items: Item[],
  noticeOf: (own: Item[], minutes: number) => Notice,
): Promise<void> {
  const late = items.filter(({ to }) => to.length > 0);
  if (late.length === 0 || !(await hasBegun(tx, schoolId))) return;

  const people = new Map<string | null, { recipient: Recipient; own: Set<Item> }>();
  for (const item of late) {
    for (const recipient of await staffFor(tx, item.to, {
      schoolId,
      classId: item.classId,
      date,
    })) {
      const person = people.get(recipient.accountId) ?? { recipient, own: new Set() };
      people.set(recipient.accountId, { recipient, own: person.own.add(item) });
    }
  }
  for (const { recipient, own } of people.values()) {
    const newest = Math.max(...[...own].map(({ dueAt }) => dueAt.getTime()));
    const notice = noticeOf([...own], Math.floor((tx.now.getTime() - newest) / 60_000));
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
