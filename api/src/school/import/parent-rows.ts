import { differ, sameName } from './person.js';
import { eachOnce } from './read-guardians.js';
import type { PupilRow } from './pupil-row.js';

const DETAILS = [
  'admissionNo',
  'pen',
  'grade',
  'section',
  'rollNo',
  'dateOfBirth',
  'admissionDate',
] as const;

/**
 * Some programs export a row for each parent. Rows with the same number and name become one pupil,
 * if they differ in their guardians and agree in the pupil's details. Any other repeat stays an error.
 */
export function joinParentRows(rows: PupilRow[]): PupilRow[] {
  const firstRows = new Map<string | null, PupilRow>();
  return rows.filter((row) => {
    const number = row.admissionNo ?? row.pen;
    const first = firstRows.get(number);
    if (number && !first) firstRows.set(number, row);
    if (!first || !sameName(first.name, row.name)) return true;
    if (DETAILS.some((detail) => differ(first[detail], row[detail]))) return true;
    if (JSON.stringify(first.guardians) === JSON.stringify(row.guardians)) return true;

    for (const detail of DETAILS) Object.assign(first, { [detail]: first[detail] ?? row[detail] });
    if (!first.address) [first.address, first.hasStreet] = [row.address, row.hasStreet];
    first.guardians = eachOnce(row.cells, [...first.guardians, ...row.guardians]);
    first.emergency.push(...row.emergency);
    first.medicalNote.push(...row.medicalNote);
    first.custodyNote.push(...row.custodyNote);
    first.shift ??= row.shift;
    if (first.rides.bus === null && first.rides.homeBus === null) first.rides = row.rides;
    return false;
  });
}
