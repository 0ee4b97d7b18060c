import type { Notice } from '#domain/messages/notices';
import { Delivery } from '#platform/entities/messages';
import { inLanguage } from '#platform/language';
import type { Tx } from '#platform/sql';
import { recordAnswered } from '#core/messages/delivery/record-receipt';
import { answerAlert } from '../../safety/replies/answer-alert.js';
import { answerByButton } from '../../school/circulars/answer-by-button.js';
import { answerMorning } from './answer-morning.js';

export interface PhoneAnswer {
  /** False if it came too late, or changed nothing. */
  counted: boolean;
  /** How things stand now, to be sent or spoken back. It is in the delivery's language. */
  reply: string;
  /** The pupils whom the reply names. */
  about: string[];
}

/** Gives null if the holder of that number may no longer answer, or be told anything. */
type Answerer = (
  tx: Tx,
  delivery: Delivery,
  answer: string,
  at?: Date,
) => Promise<PhoneAnswer | null>;

const ANSWERERS: Partial<Record<Notice['type'], Answerer>> = {
  alert: answerAlert,
  circular: answerByButton,
  rehearsal: answerByButton,
  'morning-question': answerMorning,
};

/**
 * Applies a WhatsApp button or a key to the message that offered it. The caller has checked that the
 * provider sent it, and that it came from the delivery's number. On null, say nothing about a pupil.
 */
export async function answerFromPhone(
  tx: Tx,
  deliveryId: string,
  answer: string,
  pressedAt?: Date,
): Promise<PhoneAnswer | null> {
  const delivery = await tx.em.findOne(Delivery, deliveryId, { disableIdentityMap: true });
  const answerer = delivery && ANSWERERS[delivery.content.type];
  if (!delivery || !answerer) return null;
  const result = await inLanguage(delivery.language, () =>
    answerer(tx, delivery, answer, pressedAt),
  );
  if (result) await recordAnswered(tx, deliveryId);
  return result;
}
