import { statement } from '#platform/upkeep';

/** Whatever has a foreign key to the pupil goes too. */
export const eraseStudent = statement('delete from student where id = $1');
