import { t } from '#domain/language';
import { answerNote, ANSWERS_TO, isOpen } from '#domain/circulars';
import { Circular } from '#platform/entities/circulars';
import type { Delivery } from '#platform/entities/messages';
import type { Tx } from '#platform/sql';
import { saveAnswers, voicesAt } from '#core/school/circulars/answers';
import { viewHeld } from './family-notices.js';

/**
 * A WhatsApp button or a key answers for each of the circular's pupils whose guardian has that number. Null if
 * there is none any longer.
 */
export async function answerByButton(
  tx: Tx,
  { content, address, createdAt }: Delivery,
  given: string,
  pressedAt = tx.now,
): Promise<{ counted: boolean; reply: string; about: string[] } | null> {
  const id = 'circularId' in content && content.circularId;
  const circular = id ? await tx.em.findOne(Circular, id) : null;
  const answer = circular?.asks && ANSWERS_TO[circular.asks].find((each) => each === given);
  if (!circular || !answer || !address) return null;
  const voices = await voicesAt(tx, circular, address);
  if (voices.length === 0) return null;
  if (!isOpen(circular, tx.now))
    return { counted: false, reply: t('This takes no more answers.'), about: [] };

  const at = new Date(
    Math.min(Math.max(pressedAt.getTime(), createdAt.getTime()), tx.now.getTime()),
  );
  await saveAnswers(tx, circular, voices, { answer, address, at });
  const { children } = await viewHeld(tx, { circular, voices });
  const names = children.map(({ name }) => name).join(', ');
  const note = answerNote(children, true);
  return {
    counted: children.some((child) => child.answer === answer),
    reply: answer === 'seen' ? note : `${names}: ${note}`,
    about: children.map(({ studentId }) => studentId),
  };
}
