import { dayIn } from '#domain/days';
import { api } from '../../../lib/api';
import { serverNow } from '../../../lib/server-clock';
import { type Kept, onDevice } from './device';
import { keep } from './kept';

/** Once a day, so that a child can be reported missing from a corner of the school that has no signal. */
export async function keepDirectory(holder: string): Promise<void> {
  const kept = (await onDevice((db) => db.get('kept', [holder, 'directory', '']))) as
    Kept<'directory'> | undefined;
  if (kept && kept.date === dayIn(new Date(serverNow()), kept.value.school.timeZone)) return;
  const value = await api('GET /pupil-directory');
  await keep(holder, 'directory', '', { date: value.date, value });
}
