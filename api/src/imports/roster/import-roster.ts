import { randomUUID } from 'node:crypto';
import { parse } from 'csv-parse/sync';
import { z } from 'zod';
import { day, grade, line } from '#contracts/fields';
import type { ImportResult } from '#contracts/roster';
import type { Parsed } from '#contracts/routes';
import { academicYearStart, dayIn } from '#domain/days';
import type { Database } from '#platform/database';
import { Contact, Enrolment, Student, StudentContact } from '#platform/entities/roster';
import { School, SchoolClass } from '#platform/entities/schools';
import { announce } from '#platform/outbox';
import { Problem } from '../../http/problem.js';
import type { Upload } from '../read-upload.js';

const optional = z.string().transform((value) => value || null);
const rows = z.array(
  z.object({
    'Admission No': line(50),
    Name: line(100),
    Class: grade,
    Section: line(20),
    'Roll No': optional,
    'Date of Birth': day,
    'Guardian Name': optional,
    'Guardian Phone': optional,
    'Guardian Email': optional,
  }),
);

/** Adds the pupils of a CSV file in the template's layout. */
export async function importRoster(
  db: Database,
  schoolId: string,
  { bytes, fields }: Upload<Parsed<'POST /roster/imports', 'form'>>,
): Promise<ImportResult> {
  const read = rows.safeParse(parse(bytes, { columns: true, bom: true, relax_column_count: true }));
  if (!read.success) {
    const errors = read.error.issues.map(({ path, message }) => ({
      row: Number(path[0]) + 2,
      column: String(path[1]),
      message,
    }));
    throw new Problem('invalid-file', 'Nothing was saved: the file has errors', { errors });
  }
  return db.transaction(async (tx) => {
    const { em } = tx;
    await tx.query('select pg_advisory_xact_lock(3, hashtext($1))', [schoolId]);
    const { timeZone, yearStartMonth } = await em.findOneOrFail(School, schoolId);
    const firstDay = fields.joinedOn ?? academicYearStart(dayIn(tx.now, timeZone), yearStartMonth);
    const known = new Set((await em.find(Student, { schoolId })).map((each) => each.admissionNo));
    const fresh = read.data.filter((row) => !known.has(row['Admission No']));
    for (const row of fields.dryRun ? [] : fresh) {
      const studentId = randomUUID();
      const place = { schoolId, grade: row.Class, section: row.Section };
      const classId =
        (await em.findOne(SchoolClass, place))?.id ??
        (await em.insert(SchoolClass, { id: randomUUID(), ...place }));
      await em.insert(Student, {
        id: studentId,
        schoolId,
        name: row.Name,
        admissionNo: row['Admission No'],
        dateOfBirth: row['Date of Birth'],
      });
      const rollNo = row['Roll No'];
      await em.insert(Enrolment, {
        id: randomUUID(),
        schoolId,
        studentId,
        classId,
        rollNo,
        firstDay,
      });
      const guardian = {
        schoolId,
        name: row['Guardian Name'],
        phone: row['Guardian Phone'],
        email: row['Guardian Email']?.toLowerCase() ?? null,
      };
      if (!guardian.phone && !guardian.email) continue;
      const contactId =
        (await em.findOne(Contact, guardian))?.id ??
        (await em.insert(Contact, { id: randomUUID(), ...guardian }));
      await em.insert(StudentContact, {
        schoolId,
        studentId,
        contactId,
        kind: 'guardian',
        position: 1,
      });
    }
    if (!fields.dryRun) announce(tx, schoolId, { stale: [{ key: 'roster' }] });
    const unchanged = read.data.length - fresh.length;
    return { created: fresh.length, updated: 0, unchanged, warnings: [] };
  });
}
