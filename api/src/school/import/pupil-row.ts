import type { RosterField } from '#contracts/school/roster-import';
import type { Cells } from '../../files/table/cells.js';
import type { NoteField, NotePart } from './read-notes.js';
import type { RideCells } from './read-rides.js';
import type { Person } from './person.js';
import type { PartialClass } from './read-class.js';

/** A pupil as the file has them. Null is "the file does not say". */
export interface PupilRow extends PartialClass, Record<NoteField, NotePart[]> {
  cells: Cells<RosterField>;
  name: string;
  admissionNo: string | null;
  pen: string | null;
  rollNo: string | null;
  dateOfBirth: string | null;
  admissionDate: string | null;
  address: string | null;
  /** A town alone must not replace a whole address. */
  hasStreet: boolean;
  guardians: Person[];
  emergency: Person[];
  shift: string | null;
  rides: RideCells;
}
