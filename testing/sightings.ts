import { randomUUID } from 'node:crypto';

/** A time on the tests' day, at the school. */
export const at = (time: string) => `2026-07-22T${time}:00+05:30`;

export const sighting = (pupil: { id: string }, kind: string, more = {}) => ({
  id: randomUUID(),
  studentId: pupil.id,
  kind,
  ...more,
});

export const sight = (who, pupil: { id: string }, kind: string, more = {}) =>
  who.must('POST', '/sightings', { sightings: [sighting(pupil, kind, more)] });

export const whereIs = (who, pupil: { id: string }) =>
  who.must('GET', `/students/${pupil.id}/whereabouts`);
