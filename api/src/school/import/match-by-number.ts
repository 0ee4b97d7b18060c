import { t, translated } from '#domain/language';
import { nameKey } from '#domain/names';
import { quoted, rowName } from '../../files/notes.js';
import { withoutZeros } from '../../files/values/text.js';
import { compareNames } from './compare-names.js';
import { doubtIdentity } from './doubt-identity.js';
import { sameName } from './person.js';
import type { PupilRow } from './pupil-row.js';
import { described, type Pupil } from './stored-roster.js';

export type Matches = Map<PupilRow, Pupil>;

/** Each is compared with a row that takes their name, so their number is bounded. */
const MOST_NAMESAKES = 50;
const NUMBERS = { admissionNo: t('Admission number'), pen: 'PEN' } as const;

/** Finds the pupils whom rows name by admission number, else by PEN. */
export function matchByNumber(rows: PupilRow[], pupils: Pupil[]): Matches {
  const index = new Map<string, Pupil>();
  const byName = new Map<string, Pupil[]>();
  for (const pupil of pupils) {
    const { admissionNo, pen, name } = pupil;
    const namesakes = byName.get(nameKey(name)) ?? [];
    if (namesakes.length < MOST_NAMESAKES) byName.set(nameKey(name), [...namesakes, pupil]);
    if (pen) index.set(`pen ${pen}`, pupil);
    if (!admissionNo) continue;
    index.set(`admissionNo ${admissionNo.toLowerCase()}`, pupil);
    index.set(`named ${withoutZeros(admissionNo)} ${nameKey(name)}`, pupil);
  }

  const matches: Matches = new Map();
  const firstRows = new Map<string | Pupil, PupilRow>();
  for (const row of rows) {
    const { cells, admissionNo, pen } = row;
    let repeats = false;
    for (const field of ['admissionNo', 'pen'] as const) {
      const number = row[field];
      if (!number) continue;
      const key = `${field} ${number.toLowerCase()}`;
      const earlier = firstRows.get(key);
      if (earlier)
        cells.error(
          field,
          t('{{label}} {{number}} is also in {{row}}', {
            label: translated(NUMBERS[field]),
            number: quoted(number),
            row: rowName(earlier.cells),
          }),
        );
      else firstRows.set(key, row);
      repeats ||= Boolean(earlier);
    }
    if (repeats) continue;

    const byAdmission =
      admissionNo === null
        ? undefined
        : (index.get(`admissionNo ${admissionNo.toLowerCase()}`) ??
          index.get(`named ${withoutZeros(admissionNo)} ${nameKey(row.name)}`));
    const byPen = pen === null ? undefined : index.get(`pen ${pen}`);
    const pupil = byAdmission ?? byPen;
    if (!pupil) continue;

    const field = byAdmission ? 'admissionNo' : 'pen';
    const earlier = firstRows.get(pupil);
    if (byPen && byPen !== pupil) {
      cells.error(
        'pen',
        t('This PEN belongs to {{byPen}}, and the admission number to {{pupil}}', {
          byPen: described(byPen),
          pupil: described(pupil),
        }),
      );
    } else if (earlier) {
      cells.error(
        field,
        t('This row and {{row}} are both {{pupil}}', {
          row: rowName(earlier.cells),
          pupil: described(pupil),
        }),
      );
    } else {
      checkName(row, pupil, field, byName.get(nameKey(row.name)) ?? []);
    }
    firstRows.set(pupil, row);
    matches.set(row, pupil);
  }
  return matches;
}

function checkName(
  row: PupilRow,
  pupil: Pupil,
  field: keyof typeof NUMBERS,
  namesakes: Pupil[],
): void {
  if (sameName(row.name, pupil.name)) return;
  const belongs = t('This number belongs to {{pupil}}', { pupil: described(pupil) });
  const remedy = t(
    "Please check the number. If it is the same pupil, change the name on the pupil's page first.",
  );
  const values = { belongs, name: row.name, remedy };
  const doubt = doubtIdentity(row, pupil, namesakes, field === 'pen');
  const refuse = (message: string): void => row.cells.error(field, message);
  if (doubt === 'birth') {
    refuse(t('{{belongs}}, who has another name and date of birth. {{remedy}}', values));
  } else if (doubt === 'name') {
    refuse(t('{{belongs}}, and nothing shows that {{name}} is the same child. {{remedy}}', values));
  } else if (doubt) {
    refuse(
      t('{{belongs}}, but the name is that of {{doubt}}. {{remedy}}', {
        ...values,
        doubt: described(doubt),
      }),
    );
  } else if (compareNames(row.name, pupil.name) === 'other') {
    row.cells.warn(field, t('{{belongs}}, whose name becomes {{name}}', values));
  }
}
