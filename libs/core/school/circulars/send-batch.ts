import { dayIn } from '#domain/days';
import { type Circular, CircularAttachment } from '#platform/entities/circulars';
import { School } from '#platform/entities/schools';
import { enqueue } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { queueCall } from '../../messages/delivery/queue-call.js';
import { languagesOf, type Recipient } from '../../messages/delivery/recipients.js';
import { sendNotice } from '../../messages/delivery/send-notice.js';
import { CIRCULAR_OF_DELIVERY } from './circular-sql.js';
import { factsOf } from './facts.js';
import { readGuardians, type Reader, readersAmong } from './readers.js';
import { lockCircular } from './settle.js';

/** Few enough that the transaction is short, and other schools' jobs run in between. */
const FAMILIES_AT_ONCE = 100;
/** Twilio starts about one call a second for the whole service, and an alert's call must find room. */
const BETWEEN_CALLS_MS = 3000;

/** Queues the messages of a circular's next families, and a job for the rest. */
export async function sendBatch(tx: Tx, { circularId }: { circularId: string }): Promise<void> {
  const circular = await lockCircular(tx, circularId);
  if (!circular) return;
  const pupils = await tx.query(
    `update circular_pupil set is_due = false where circular_id = $1 and is_due and family = any(array(
       select distinct family from circular_pupil where circular_id = $1 and is_due order by family limit $2))
     returning student_id`,
    [circularId, FAMILIES_AT_ONCE],
  );
  if (pupils.length === 0) return;
  const { schoolId, round } = circular;
  enqueue(tx, schoolId, 'send-circular', { circularId });

  const school = await tx.em.findOneOrFail(School, schoolId);
  const today = dayIn(tx.now, school.timeZone);
  const studentIds = pupils.map(({ studentId }) => studentId);
  const all = readersAmong(await readGuardians(tx, circular, studentIds, today));
  // A warden's number is in several families, and so perhaps in an earlier batch.
  const earlier = await tx.queryUnprepared(
    `select address, account_id from delivery
     where ${CIRCULAR_OF_DELIVERY} = $1 and content->>'round' = $2
       and (address = any($3) or account_id::text = any($3))`,
    [circularId, String(round), all.map(({ key }) => key)],
  );
  const told = new Set(earlier.flatMap(({ address, accountId }) => [address, accountId]));
  const readers = all.filter(({ key }) => !told.has(key));

  const languages = await languagesOf(tx, schoolId, readers);
  const languageOf = new Map<Recipient, (typeof languages)[number] | undefined>(
    readers.map((reader, index) => [reader, languages[index]]),
  );
  const hasAttachment = (await tx.em.count(CircularAttachment, { circularId })) > 0;
  const childrenOf = (reader: Recipient): Reader['children'] => (reader as Reader).children;
  await sendNotice(
    tx,
    {
      schoolId,
      approved: Boolean(school.approvedAt),
      about: (reader) => [...childrenOf(reader).keys()],
    },
    readers,
    (reader) =>
      factsOf(circular, school, {
        language: languageOf.get(reader) ?? 'en',
        pupils: [...childrenOf(reader).values()],
        hasAttachment,
      }),
  );
  const rung = readers.filter(({ isRung }) => isRung);
  if (school.approvedAt && rung.length > 0) await ringInTurn(tx, circular, rung, school);
}

async function ringInTurn(
  tx: Tx,
  circular: Circular,
  readers: Reader[],
  school: School,
): Promise<void> {
  const earlier = await tx.query(
    `select from delivery where ${CIRCULAR_OF_DELIVERY} = $1 and channel = 'voice'`,
    [circular.id],
  );
  for (const [index, reader] of readers.entries()) {
    await queueCall(tx, reader, {
      schoolId: school.id,
      number: reader.key,
      content: factsOf(circular, school, { language: 'en' }),
      about: [...reader.children.keys()],
      isBulk: true,
      startsAt: new Date(tx.now.getTime() + (earlier.length + index) * BETWEEN_CALLS_MS),
    });
  }
}
