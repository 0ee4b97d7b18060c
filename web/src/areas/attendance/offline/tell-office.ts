import { isBatch, type Unsent } from './device';
import type { Send } from './request';

/** Has the server tell the office what it refused. Throws if that is worth trying again. */
export async function tellOffice(unsent: Unsent, send: Send): Promise<Unsent['office']> {
  const { key, savedAt, title, outcome } = unsent;
  const { refusal, reasons } = outcome ?? {};
  const isWhole = !reasons || reasons.roll !== undefined;
  const pupils = isBatch(unsent)
    ? unsent.sightings.map(({ id, studentId, kind }) => ({
        ...{ studentId, said: kind },
        reason: isWhole ? undefined : reasons[id],
      }))
    : unsent.marks.map(({ studentId, status }) => ({ studentId, said: status }));
  const reply = await send(unsent, {
    route: 'POST /refused-entries',
    body: {
      ...{ key: `${key} ${savedAt}`, pupils, reason: isWhole ? refusal : undefined },
      title: isBatch(unsent) ? title : `${title}, ${unsent.date}`,
      ...{ madeAt: new Date(savedAt).toISOString(), sentAt: new Date().toISOString() },
    },
  });
  if (reply && (reply.status === 401 || reply.status >= 500)) throw new Error(reply.detail);
  return reply ? 'untold' : 'told';
}
