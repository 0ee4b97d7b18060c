import { t } from '#domain/language';
import { inLanguage } from '#platform/language';
import type { Tx } from '#platform/sql';
import { optedIn, recordStart, recordStop } from '#core/messages/choices/opt-ins';
import { staffFor } from '#core/messages/delivery/recipients';
import { sendNotice } from '#core/messages/delivery/send-notice';
import { tellOnce } from '#core/messages/delivery/tell-once';
import { announce } from '#platform/outbox/enqueue';
import { type Holder, holdersOf, languageOf } from './number-holders.js';

// Each gives the words to send back.

export async function takeStop(tx: Tx, number: string): Promise<string> {
  const wasOn = (await optedIn(tx, [number])).size > 0;
  await recordStop(tx, number);
  const holders = await holdersOf(tx, number);
  refreshLists(tx, holders);
  if (wasOn) await tellOffices(tx, holders);
  return inLanguage(languageOf(holders), () =>
    t('Haazir will send nothing more to this number on WhatsApp. Send START to begin again.'),
  );
}

export async function takeStart(tx: Tx, number: string): Promise<string> {
  await recordStart(tx, number);
  const holders = await holdersOf(tx, number);
  refreshLists(tx, holders);
  return inLanguage(languageOf(holders), () =>
    t("Haazir will send your school's messages to this number on WhatsApp. Send STOP to end that."),
  );
}

function refreshLists(tx: Tx, holders: Holder[]): void {
  for (const { schoolId, studentId } of holders)
    announce(tx, schoolId, { stale: [{ key: 'roster', studentId }] });
}

/** Once a day for each contact, in the name of one of their children. */
async function tellOffices(tx: Tx, holders: Holder[]): Promise<void> {
  const contacts = [...new Map(holders.map((each) => [each.contactId, each])).values()];
  const fresh = await tellOnce(tx, contacts, ({ studentId, today, contactId }) => ({
    studentId,
    date: today,
    what: `stop ${contactId}`,
  }));
  for (const { schoolId, school, studentId, pupil, name } of fresh) {
    const about = { schoolId, classId: null, date: null, studentIds: [studentId] };
    await sendNotice(
      tx,
      { schoolId, approved: true },
      await staffFor(tx, ['office'], about),
      () => ({
        ...{ type: 'whatsapp-stopped', school, studentId, pupil, guardian: name },
      }),
    );
  }
}
