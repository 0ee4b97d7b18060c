import type { StudentDetail } from '#contracts/school/roster';

interface Standing {
  /** Set once the pupil is withdrawn, though the day may be still to come. */
  lastDay: string | null;
  hasLeft: boolean;
  /** The next enrolment to start after today. */
  coming: StudentDetail['enrolments'][number] | undefined;
}

export function standingOf({ enrolments, school: { today } }: StudentDetail): Standing {
  const lastDay = enrolments.at(-1)?.lastDay ?? null;
  return {
    lastDay,
    hasLeft: lastDay !== null && lastDay < today,
    coming: enrolments.find(({ firstDay }) => firstDay > today),
  };
}
