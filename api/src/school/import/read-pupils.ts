import { ROSTER_FIELDS, type RosterField } from '#contracts/school/roster-import';
import { t } from '#domain/language';
import { type Notes, quoted } from '../../files/notes.js';
import { Cells } from '../../files/table/cells.js';
import { checkColumns } from '../../files/table/check-columns.js';
import { dateReader, type DateReader, type SchoolTime } from '../../files/table/date-column.js';
import type { Table } from '../../files/table/find-tables.js';
import { Fault, isBlank, type Reading } from '../../files/values/reading.js';
import { readIdentifier, readName, readText } from '../../files/values/text.js';
import { checkColumnsPastLimit } from './contact-limit.js';
import { joinParentRows } from './parent-rows.js';
import type { PupilRow } from './pupil-row.js';
import { readAddress } from './read-address.js';
import { type PartialClass, readClassOf, TitledClasses } from './read-class.js';
import { readEmergencyContacts, readGuardians } from './read-guardians.js';
import { skipsLeaver } from './read-leaving.js';
import { NOTE_FIELDS, readNotes } from './read-notes.js';
import { readRides } from './read-rides.js';

const ESSENTIAL: RosterField[] = ['admissionNo', 'pen', 'name', 'firstName', 'class', 'section'];
/** A printed form has these filled in on lines that hold no pupil. */
const ON_SPARE_LINES: RosterField[] = ['rollNo', 'shift', 'transport', 'bus', ...NOTE_FIELDS];
const FOOTER =
  /^(principal|head ?(master|mistress)|class teacher|sign(ature)?|(prepared|checked|printed|generated) (by|on)|page \d|note|boys|girls|end of|हस्ताक्षर|प्रधानाचार्य)(?![\p{L}\p{M}])|:/iu;

export function readPupils(
  tables: Table<RosterField>[],
  fallback: PartialClass,
  time: SchoolTime,
  notes: Notes,
): PupilRow[] {
  function datesUpTo(last: string, field: RosterField): DateReader {
    const read = dateReader(tables, field, time, notes);
    return (text) => {
      const date = read(text);
      if (date instanceof Fault || (date >= '1980' && date <= last)) return date;
      return new Fault(t('reads as {{date}}, which cannot be right', { date }));
    };
  }
  const readBirth = datesUpTo(time.today, 'dateOfBirth');
  const readAdmission = datesUpTo('9999', 'admissionDate');
  const readLeaving = datesUpTo('9999', 'leavingDate');
  const readDay = (field: RosterField, text: string): Reading<string> =>
    field === 'leavingDate' ? readLeaving(text) : readAdmission(text);

  let isEmpty = true;
  const titles = new TitledClasses();
  const pupils: PupilRow[] = [];
  for (const table of tables) {
    const single = table.columns.filter(({ field }) => !NOTE_FIELDS.some((each) => each === field));
    checkColumns({ ...table, columns: single }, ESSENTIAL, notes);
    checkColumnsPastLimit(table, notes);
    const titled = titles.next(table);
    for (const row of table.rows) {
      const cells = new Cells(table, row, notes);
      if (!isPupil(cells, row.cells)) continue;
      isEmpty = false;
      if (skipsLeaver(cells, readDay, time.today)) continue;
      pupils.push({
        cells,
        name: readPupilName(cells),
        ...readClassOf(cells, titled, fallback),
        admissionNo: cells.strict('admissionNo', readIdentifier),
        pen: cells.lenient('pen', readPen),
        rollNo: cells.lenient('rollNo', (text) => readIdentifier(text, 20)),
        dateOfBirth: cells.lenient('dateOfBirth', readBirth),
        admissionDate: cells.lenient('admissionDate', readAdmission),
        ...readAddress(cells),
        guardians: readGuardians(cells),
        emergency: readEmergencyContacts(cells),
        ...readNotes(cells),
        shift: cells.lenient('shift', (text) => readText(text, 100)),
        rides: readRides(cells),
      });
    }
  }
  if (isEmpty) notes.error(null, null, t('The file has a header but no pupils'));
  return joinParentRows(pupils);
}

/** Not a spare numbered line of a printed form, a signature or a remark. */
function isPupil(cells: Cells<RosterField>, all: string[]): boolean {
  const filled = all.filter((cell) => !isBlank(cell));
  const [first = ''] = filled;
  const isCount = (cell: string): boolean => /^\d{1,5}\.?$/.test(cell);
  const stated = ROSTER_FIELDS.filter(
    (field) => !ON_SPARE_LINES.includes(field) && cells.text(field),
  );
  if (stated.length === 0 && filled.every(isCount)) return false;

  const isFooter = FOOTER.test(first) && filled.every((cell) => FOOTER.test(cell) || isCount(cell));
  const hasName = stated.includes('name') || stated.includes('firstName');
  const isSentence = filled.length === 1 && !hasName && /\p{L} \p{L}/u.test(first);
  if (stated.length > 0 && !isFooter && !isSentence) return true;
  cells.warn(
    null,
    t('{{filled}} is not a pupil, and was skipped', { filled: quoted(filled.join(' ')) }),
  );
  return false;
}

function readPupilName(cells: Cells<RosterField>): string {
  const whole = cells.text('name');
  const surname = cells.text('lastName');
  // Beside a surname column, "Name" may be the given name or the whole.
  const isWhole =
    whole &&
    (cells.header('firstName') ??
      ` ${whole} `.toLowerCase().includes(` ${surname.toLowerCase()} `));
  const parts: RosterField[] = isWhole
    ? ['name']
    : [whole ? 'name' : 'firstName', 'middleName', 'lastName'];
  const column = cells.header('name') ? 'name' : 'firstName';
  if (!parts.some((part) => cells.text(part))) cells.error(column, t("The pupil's name is blank"));
  const name = parts.flatMap((part) => cells.strict(part, readName) ?? []).join(' ');
  if (name.length > 100)
    cells.error(column, t('{{name}} is longer than 100 characters', { name: quoted(name) }));
  return name;
}

function readPen(text: string): Reading<string> {
  const pen = readIdentifier(text.replaceAll(' ', ''));
  // The length also keeps out an Aadhaar number typed in the wrong column.
  return pen instanceof Fault || /^\d{11}$/.test(pen)
    ? pen
    : new Fault(t('is not a PEN of 11 digits'));
}
