import type { ListedPupil } from '#contracts/school/roster-import';
import { className } from '#domain/grades';
import type { SchoolClass } from '#platform/entities/schools';
import type { Sql } from '#platform/sql';
import type { BarredAdult } from '#domain/school/bars';
import { enrolmentOn } from '../access/find-pupil.js';
import { type BusBook, loadBusBook } from './bus-book.js';
import type { Person } from './person.js';

const PAGE = 2000;

export type StoredClass = Pick<SchoolClass, 'id' | 'grade' | 'section'>;

export interface StoredShift {
  id: string;
  name: string;
  isFirst: boolean;
  /** The first shift lists none, and has all that no other does. */
  classIds: string[];
}

export interface Contact extends Person {
  id: string;
  /** Those for whom the contact has not been removed. */
  pupils: Pupil[];
}

export interface Tie {
  contact: Contact;
  kind: 'guardian' | 'emergency';
  position: number;
  removed: boolean;
  /** A parent's account has access to the pupil by its email, or by its phone. */
  linked: { email: boolean; phone: boolean };
}

export interface Enrolment {
  id: string;
  schoolClass: StoredClass;
  rollNo: string | null;
  firstDay: string;
  lastDay: string | null;
}

export interface Pupil {
  id: string;
  name: string;
  admissionNo: string | null;
  pen: string | null;
  dateOfBirth: string | null;
  address: string | null;
  /** The first day of the earliest enrolment. */
  joinedOn: string;
  /** The latest, which may have ended or be yet to begin. */
  enrolment: Enrolment;
  /** The one that holds today. */
  present: Enrolment | null;
  /** The one before the latest. */
  previous?: Enrolment;
  ties: Tie[];
  bars: (BarredAdult & { contactId: string | null })[];
  medicalNote: string | null;
  custodyNote: string | null;
}

/** A school's roster in memory. Planning an import changes it as saving will change the database. */
export interface Roster {
  classes: StoredClass[];
  shifts: StoredShift[];
  buses: BusBook;
  pupils: Pupil[];
  contacts: Contact[];
}

type PupilRecord = Omit<Pupil, 'joinedOn' | 'enrolment' | 'present' | 'ties'> & {
  enrolments: Enrolment[];
  ties: (Omit<Tie, 'contact'> & { contact: Person & { id: string } })[];
};

export function listed({ name, admissionNo, enrolment, present }: Pupil): ListedPupil {
  return { name, admissionNo, className: className((present ?? enrolment).schoolClass) };
}

export async function loadRoster(sql: Sql, schoolId: string, today: string): Promise<Roster> {
  const classes = await sql.query('select id, grade, section from class where school_id = $1', [
    schoolId,
  ]);
  const shifts = await sql.query(
    `select id, name, bell_time is null as is_first,
       array(select id from class where school_id = $1 and shift_id = shift.id) as class_ids
     from shift where school_id = $1 order by bell_time nulls first, name`,
    [schoolId],
  );
  const contacts = new Map<string, Contact>();
  const pupils: Pupil[] = [];
  let page: PupilRecord[] = [];
  do {
    page = await readPupilsAfter(sql, schoolId, page.at(-1)?.id);
    for (const { enrolments, ties, ...student } of page) {
      const enrolment = enrolments.at(-1);
      if (!enrolment) throw new Error(`Pupil ${student.id} has no enrolment`);
      const present = enrolmentOn(enrolments, today) ?? null;
      const joinedOn = (enrolments[0] ?? enrolment).firstDay;
      const pupil: Pupil = {
        ...student,
        joinedOn,
        enrolment,
        present,
        previous: enrolments.at(-2),
        ties: [],
      };
      for (const tie of ties) {
        const contact = contacts.get(tie.contact.id) ?? { ...tie.contact, pupils: [] };
        contacts.set(contact.id, contact);
        if (!tie.removed) contact.pupils.push(pupil);
        pupil.ties.push({ ...tie, contact });
      }
      pupils.push(pupil);
    }
  } while (page.length === PAGE);
  const buses = await loadBusBook(sql, schoolId);
  return { classes, shifts, buses, pupils, contacts: [...contacts.values()] };
}

function readPupilsAfter(sql: Sql, schoolId: string, after?: string): Promise<PupilRecord[]> {
  return sql.query(
    `select s.id, s.name, admission_no, pen, date_of_birth, address, medical_note, custody_note,
       (select coalesce(json_agg(json_build_object('name', name, 'addresses', addresses, 'contactId', contact_id)), '[]')
        from bar where bar.student_id = s.id) as bars,
       (select coalesce(json_agg(json_build_object(
            'id', e.id, 'rollNo', roll_no, 'firstDay', first_day, 'lastDay', last_day,
            'schoolClass', json_build_object('id', class.id, 'grade', grade, 'section', section)
          ) order by first_day), '[]')
        from enrolment e join class on class.id = e.class_id where e.student_id = s.id) as enrolments,
       (select coalesce(json_agg(json_build_object(
            'kind', kind, 'position', position, 'removed', removed_at is not null,
            'linked', (
              select json_build_object(
                'email', count(*) filter (where l.contact_id = sc.contact_id and l.mobile is null) > 0,
                'phone', count(*) filter (where l.mobile = c.phone) > 0)
              from guardian_link l where l.student_id = s.id and l.status = 'active'),
            'contact', json_build_object('id', c.id, 'name', c.name, 'phone', phone, 'email', email)
          ) order by position), '[]')
        from student_contact sc join contact c on c.id = sc.contact_id where sc.student_id = s.id) as ties
     from (
       select * from student where school_id = $1 and ($2::uuid is null or id > $2)
       order by id limit $3) s
     left join pupil_safety on pupil_safety.student_id = s.id
     order by s.id`,
    [schoolId, after, PAGE],
  );
}

export function described(pupil: Pupil): string {
  return `${pupil.name} (${listed(pupil).className})`;
}
