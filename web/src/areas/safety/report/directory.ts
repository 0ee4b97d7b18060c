import { useQuery } from '@tanstack/react-query';
import type { Directory } from '#contracts/safety/sightings';
import { api } from '../../../lib/api';
import { type OrKept, useKeptList } from '../../attendance/offline/kept';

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
