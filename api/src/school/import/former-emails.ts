import { t } from '#domain/language';
import type { Sql } from '#platform/sql';
import type { Notes } from '../../files/notes.js';
import { sameName } from './person.js';
import type { PupilRow } from './pupil-row.js';

/**
 * A file may still hold the email that a parent has moved away from. Taken as it stands, it would
 * end their link and send their alerts to that address, so it is read as the one that they have today.
 */
export async function updateFormerEmails(
  sql: Sql,
  schoolId: string,
  rows: PupilRow[],
  notes: Notes,
): Promise<void> {
  const moves = await sql.query(
    `select former, email, name,
       former in (select email from contact where school_id = $1 and email is not null) as is_kept
     from contact, unnest(former_emails) former where school_id = $1 and email is not null`,
    [schoolId],
  );
  const byFormer = Map.groupBy(moves, ({ former }) => former);
  const used = new Set<(typeof moves)[number]>();
  for (const person of rows.flatMap(({ guardians }) => guardians)) {
    // Where another guardian has kept the family's address, the name tells the two apart.
    const move = byFormer
      .get(person.email ?? '')
      ?.find(({ name, isKept }) => !isKept || sameName(name, person.name));
    if (!move) continue;
    person.email = move.email;
    used.add(move);
  }
  for (const { former, email } of used) {
    const values = { former, email };
    notes.warn(
      null,
      null,
      t('The guardian at {{former}} has moved to {{email}}, which is kept.', values),
    );
  }
}
