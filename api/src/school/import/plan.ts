import type { AddressChange, PupilChange } from '#contracts/school/roster-import';
import type { Direction } from '#domain/school/buses';
import type { Place } from './bus-book.js';
import type { PupilRow } from './pupil-row.js';
import type { Contact, Enrolment, Pupil, Tie } from './stored-roster.js';

/** One row of the file, and the pupil as the import leaves them. */
export interface Entry {
  row: PupilRow;
  pupil: Pupil;
  isNew: boolean;
  /** The one that the row speaks of, unless a waiting promotion will make it. */
  enrolment?: Enrolment;
  changes: PupilChange[];
}

/** A pupil's marks and issues from `to.firstDay` on go with them. */
export interface Move {
  studentId: string;
  fromId: string;
  fromClassId: string;
  to: Enrolment;
}

/** Everything that an import will write. A dry run stops when this is full. */
export class Plan {
  readonly entries: Entry[] = [];
  readonly students = new Set<Pupil>();
  readonly endedEnrolments: Enrolment[] = [];
  /** New or changed, with the pupil's id. */
  readonly enrolments = new Map<Enrolment, string>();
  readonly moves: Move[] = [];
  readonly contacts = new Set<Contact>();
  readonly newTies: { studentId: string; tie: Tie }[] = [];
  readonly replacedContacts: { studentId: string; oldId: string; newId: string }[] = [];
  readonly endedLinks: { studentId: string; contactId: string }[] = [];
  /** Numbers that change, and by which a parent is linked to that pupil. */
  readonly provingNumbers: { studentId: string; phone: string }[] = [];
  /** An invitation mailed to one of these must no longer open the pupil's record. */
  readonly formerEmails: { studentId: string; email: string }[] = [];
  /** The notes that change, as they will be. */
  readonly notes = new Map<Entry, { medicalNote?: string; custodyNote?: string }>();
  /** The new shift of each class that changes it, by their ids. */
  readonly shifts = new Map<string, string>();
  /** The places on a bus that are new, or whose stop changes. */
  readonly seats: (Place & { studentId: string; direction: Direction })[] = [];
  readonly addressChanges: AddressChange[] = [];
}
