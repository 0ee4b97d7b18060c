import { t } from '#domain/language';
import type { Row, Tx } from '#platform/sql';
import { quoted } from '../../files/notes.js';
import { compareNames } from '../../school/import/compare-names.js';
import { withoutZeros } from '../../files/values/text.js';
import type { MarkRow } from './read-marks.js';

/** Locks the enrolments, so that a transfer waits and then takes the new marks along. */
const PUPILS = `with held as (select * from enrolment where school_id = $1 order by id for share)
  select s.id, s.name, s.admission_no, s.pen,
    json_agg(json_build_object(
      'id', e.id, 'classId', class_id, 'firstDay', first_day, 'lastDay', last_day
    ) order by first_day) as enrolments
  from student s join held e on e.student_id = s.id
  where s.school_id = $1 group by s.id`;

export type Pupil = Row<typeof PUPILS>;

/** The pupil of each row, by admission number, else by PEN. Those who have left count too. */
export async function findPupils(
  tx: Tx,
  schoolId: string,
  rows: MarkRow[],
): Promise<Map<MarkRow, Pupil>> {
  const pupils = await tx.query(PUPILS, [schoolId]);
  const byPen = new Map(pupils.map((pupil) => [pupil.pen, pupil]));
  const byNumber = Map.groupBy(
    pupils,
    ({ admissionNo }) => admissionNo && withoutZeros(admissionNo),
  );

  const found = new Map<MarkRow, Pupil>();
  for (const row of rows) {
    const { cells, admissionNo, pen } = row;
    const alike = admissionNo ? (byNumber.get(withoutZeros(admissionNo)) ?? []) : [];
    const exact = alike.find((pupil) => pupil.admissionNo === admissionNo);
    const ofPen = pen ? byPen.get(pen) : undefined;
    const pupil = exact ?? (alike.length === 1 ? alike[0] : ofPen);

    if (!pupil && alike.length > 1) {
      const numbers = alike.map((each) => quoted(each.admissionNo ?? '')).join(` ${t('or')} `);
      cells.error(
        'admissionNo',
        t('{{admissionNo}} may be admission number {{numbers}}', {
          admissionNo: quoted(admissionNo ?? ''),
          numbers,
        }),
      );
    } else if (!pupil) {
      const number = `${admissionNo ? t('admission number') : 'PEN'} ${quoted(admissionNo ?? pen ?? '')}`;
      cells.error(
        admissionNo ? 'admissionNo' : 'pen',
        t('No pupil has {{number}}. Please add the pupil to the roster first.', { number }),
      );
    } else if (ofPen && ofPen !== pupil) {
      cells.error(
        'pen',
        t('This PEN belongs to {{name}}, and the admission number to {{other}}', {
          name: ofPen.name,
          other: pupil.name,
        }),
      );
    } else if (isNamedAnother(row, pupil)) {
      cells.error(
        'name',
        t(
          'This number belongs to {{name}}, not to {{written}}. Please check it, or leave the column of names out.',
          {
            name: pupil.name,
            written: quoted(cells.text('name')),
          },
        ),
      );
    } else {
      found.set(row, pupil);
    }
  }
  return found;
}

/** A mistyped number would give one child another's absences. */
function isNamedAnother({ cells }: MarkRow, { name }: Pupil): boolean {
  const written = cells.text('name').slice(0, 100);
  return written !== '' && written !== name && compareNames(written, name) === 'other';
}
