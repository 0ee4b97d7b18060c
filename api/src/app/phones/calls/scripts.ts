import { t } from '#domain/language';
import { GRACE_SECONDS, type Press, type Speech, TALK_SECONDS } from '#domain/messages/calls';
import type { Notice } from '#domain/messages/notices';
import type { Delivery } from '#platform/entities/messages';
import type { Tx } from '#platform/sql';
import { recordCallResult } from '#core/messages/delivery/record-call';
import { recordAnswered } from '#core/messages/delivery/record-receipt';
import { speakToFamily } from '../../../safety/replies/calls/family-call.js';
import { speakToStaff } from '../../../safety/replies/calls/staff-call.js';
import type { Turn } from '../../../safety/replies/calls/turn.js';
import { answerFromPhone } from '../answer-from-phone.js';

/** `press` is null when the phone is picked up. Gives null if its holder may no longer be told anything. */
type Script = (tx: Tx, call: Delivery, press: Press | null) => Promise<Turn | null> | Turn;

const aboutIssue: Script = (tx, call, press) =>
  call.side === 'school'
    ? speakToStaff(tx, call, press)
    : speakToFamily(tx, call, press, (answer) => answerFromPhone(tx, call.id, answer));

const rehearsal: Script = async (tx, call, press) => {
  if (press) {
    const answered = await answerFromPhone(tx, call.id, 'seen');
    return answered && { lines: [answered.reply], result: 'heard' };
  }
  const line = t(
    'This is only a test, and nothing has happened. {{school}} is checking that it can reach you in an emergency. Please press 1.',
    { school: call.content.school ?? '' },
  );
  return { lines: [line], asks: 'menu' };
};

const SCRIPTS: Partial<Record<Notice['type'], Script>> = {
  alert: aboutIssue,
  'all-clear': aboutIssue,
  rehearsal,
  test: (_tx, _call, press) =>
    press
      ? { lines: [t('Your key was received, so calls work on this phone.')], result: 'heard' }
      : {
          lines: [t('This is a test call from Haazir. Nothing is wrong. Please press 1.')],
          asks: 'menu',
        },
};

/** What the call says next. It records that the phone was picked up, and any key that counted. */
export async function takeTurn(tx: Tx, call: Delivery, press: Press | null): Promise<Speech> {
  const turn = await SCRIPTS[call.content.type]?.(tx, call, press);
  if (turn?.result) await recordAnswered(tx, call.id);
  const secondsLeft = GRACE_SECONDS + (turn?.asks ? TALK_SECONDS : GRACE_SECONDS);
  await recordCallResult(tx, call.id, turn?.result ?? 'picked-up', secondsLeft);
  return turn ?? { lines: [t('This call is no longer needed. Goodbye.')] };
}
