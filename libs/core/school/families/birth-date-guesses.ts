import { BirthDateGuess } from '#platform/entities/roster';
import type { Tx } from '#platform/sql';

/** In all, for one number and one pupil, at sign-in and at linking together. */
export const MOST_WRONG_DATES = 5;

/** The caller holds the lock of the account that has the number, so guesses take turns. */
export async function countWrongDates(
  tx: Tx,
  phone: string,
  studentIds: string[],
  count = 1,
): Promise<void> {
  await tx.query(
    `insert into birth_date_guess as old (school_id, student_id, phone, wrong_tries)
     select school_id, id, $1, $3 from student where id = any($2)
     on conflict (student_id, phone) do update set wrong_tries = old.wrong_tries + $3`,
    [phone, studentIds, count],
  );
}

export async function forgetWrongDates(tx: Tx, phone: string, studentIds: string[]): Promise<void> {
  await tx.em.nativeDelete(BirthDateGuess, { phone, studentId: studentIds });
}
