import { z } from 'zod';
import { t } from '#domain/language';
import { readPayload } from '#domain/messages/buttons';
import { Delivery } from '#platform/entities/messages';
import { inLanguage } from '#platform/language';
import type { Tx } from '#platform/sql';
import { noteInbound, replyOnWhatsApp } from '#core/messages/delivery/phone-replies';
import { answerFromPhone } from './answer-from-phone.js';
import { takeStart, takeStop } from './stop-and-start.js';
import { takeText } from './take-text.js';
import { providerId, unixTime } from './webhook-fields.js';

export const inboundMessage = z.object({
  id: providerId,
  /** Missing for someone who has a username. */
  from: z.string().optional(),
  timestamp: unixTime,
  type: z.string(),
  context: z.object({ id: providerId.optional() }).optional(),
  button: z.object({ payload: z.string() }).optional(),
  text: z.object({ body: z.string() }).optional(),
});
type InboundMessage = z.output<typeof inboundMessage>;

/** Past this many of a kind in an hour, a number gets no more replies. */
const MOST_REPLIES = 20;
/** Nobody is saying anything to the school with these. */
const NOT_WORDS = ['reaction', 'sticker', 'system'];
/** With no other word, in any script: "बस stop" is a bus stop. */
const COMMAND = /^[^\p{L}\p{N}]*(stop|start)[\s.!।]*$/iu;

export async function takeMessage(tx: Tx, message: InboundMessage): Promise<void> {
  const { id, timestamp: at, type, button, text } = message;
  const number = await numberBehind(tx, message);
  if (!number || NOT_WORDS.includes(type)) return;
  if (button) return takeButton(tx, { id, number, at }, button.payload);

  const word = COMMAND.exec(text?.body.slice(0, 100) ?? '')?.[1]?.toLowerCase();
  const kind = word === 'stop' || word === 'start' ? word : 'text';
  const turn = await noteInbound(tx, { id, number, at, kind });
  if (!turn || turn.isOvertaken) return;
  if (kind === 'text') return takeText(tx, number, text?.body ?? null, turn.earlier);
  const reply = await (kind === 'stop' ? takeStop : takeStart)(tx, number);
  if (turn.earlier < MOST_REPLIES) await replyOnWhatsApp(tx, number, reply);
}

/** Ten digits. Without a sender, it is the number to which we sent the message that this answers. */
async function numberBehind(tx: Tx, { from, context }: InboundMessage): Promise<string | null> {
  if (from) return /^\+?91(\d{10})$/.exec(from)?.[1] ?? null;
  if (!context?.id) return null;
  const ours = await tx.em.findOne(Delivery, { channel: 'whatsapp', providerId: context.id });
  return ours?.address ?? null;
}

async function takeButton(
  tx: Tx,
  press: { id: string; number: string; at: Date },
  payload: string,
): Promise<void> {
  const { number } = press;
  const { deliveryId, answer } = readPayload(payload) ?? {};
  const delivery =
    deliveryId &&
    (await tx.em.findOne(Delivery, { id: deliveryId, channel: 'whatsapp', address: number }));
  const turn = await noteInbound(tx, { ...press, kind: 'button', deliveryId });
  if (!turn || turn.isOvertaken) return;
  const result =
    delivery && answer ? await answerFromPhone(tx, delivery.id, answer, press.at) : null;
  if (turn.earlier >= MOST_REPLIES) return;
  if (delivery && result)
    return replyOnWhatsApp(tx, number, result.reply, {
      schoolId: delivery.schoolId,
      about: result.about,
    });
  // A guardian must not think that the school has heard. The words are the same whatever the cause.
  const lapsed = inLanguage(delivery ? delivery.language : 'en', () =>
    t('That button no longer works. Please ring the school.'),
  );
  await replyOnWhatsApp(tx, number, lapsed);
}
