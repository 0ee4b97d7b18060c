import type { TestSchool } from './school.js';

const ROLL_CALLS = [
  { name: 'After lunch', time: '12:30' },
  { name: 'Home time', time: '14:00', isHomeTime: true },
];

/** The first shift, from 08:00 to 14:00, with roll calls at 12:30 and 14:00. Gives their ids too. */
export async function setUpRollCalls({ head }: Pick<TestSchool, 'head'>, details = {}) {
  const shift = await head.must('PUT', '/school/first-shift', {
    ...{ name: 'Morning', bellTime: '08:00', endTime: '14:00', rollCalls: ROLL_CALLS },
    ...details,
  });
  return { ...shift, lunch: shift.rollCalls[0]?.id, homeTime: shift.rollCalls.at(-1)?.id };
}

/** A second shift, from 12:30 to 17:30 unless `details` says otherwise. */
export function addShift({ head }: TestSchool, classIds: string[], details = {}) {
  return head.must('POST', '/shifts', {
    ...{ name: 'Afternoon', bellTime: '12:30', endTime: '17:30', classIds },
    ...details,
  });
}
