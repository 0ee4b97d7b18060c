import { useQuery } from '@tanstack/react-query';
import type { Directory } from '#contracts/safety/sightings';
import { dayIn } from '#domain/days';
import { api } from '../../../lib/api';
import { serverNow } from '../../../lib/server-clock';
import { type Kept, onDevice } from '../../attendance/offline/device';
import { keep, type OrKept, useKeptList } from '../../attendance/offline/kept';

export type Pupil = Directory['classes'][number]['pupils'][number] & { className: string };

export function pupilsOf({ classes }: Directory): Pupil[] {
  return classes.flatMap(({ name, pupils }) =>
    pupils.map((each) => ({ ...each, className: name })),
  );
}

/** Under no topic of the socket's, since a whole school is too much to fetch at every change. */
export function useDirectory(): OrKept<Directory> {
  const query = useQuery({ queryKey: ['directory'], queryFn: () => api('GET /pupil-directory') });
  return useKeptList(query, 'directory', query.data?.date ?? '');
}

/** Once a day, so that a child can be reported from a corner of the school that has no signal. */
export async function keepDirectory(userId: string): Promise<void> {
  const kept = (await onDevice((db) => db.get('kept', [userId, 'directory', '']))) as
    Kept<'directory'> | undefined;
  if (kept && kept.date === dayIn(new Date(serverNow()), kept.value.school.timeZone)) return;
  const value = await api('GET /pupil-directory');
  await keep(userId, 'directory', '', { date: value.date, value });
}
