import { readFileSync } from 'node:fs';
import type { App } from '#testing/app';
import { createSchool } from '#testing/school';

export const fixture = (name: string) => readFileSync(`testing/fixtures/${name}`);

export function formOf(file: string | Buffer, fields = {}) {
  const form = new FormData();
  form.set('file', new Blob([file]), 'roster');
  for (const [name, value] of Object.entries(fields)) form.set(name, String(value));
  return form;
}

const TABLES = ['class', 'student', 'enrolment', 'contact', 'student_contact', 'guardian_link'];

/** A new school, and what its office does with files. */
export async function openOffice(app: App) {
  const school = await createSchool(app);
  const { head } = school;
  const send = (file, fields?) => head.post('/roster/imports', formOf(file, fields));

  /** Every stored row of the roster. */
  const stored = () =>
    Promise.all(
      TABLES.map((table) =>
        app.db.query(`select t::text from ${table} t where school_id = $1 order by 1`, [school.id]),
      ),
    );

  return {
    ...school,
    send,
    stored,
    load: (file, fields?) => head.must('POST', '/roster/imports', formOf(file, fields)),
    pupils: async () => (await head.must('GET', '/students?limit=500')).items,
    contacts: () =>
      app.db.query('select name, phone, email from contact where school_id = $1 order by 1, 2, 3', [
        school.id,
      ]),

    /** The errors of a file that must be refused, and must leave no trace. */
    async errorsOf(file, fields?) {
      const before = await stored();
      const { status, body } = await send(file, fields);
      expect({ status, code: body.code }).toEqual({ status: 422, code: 'invalid-file' });
      expect(await stored()).toEqual(before);
      return body.errors;
    },
  };
}

export const note = (row: number | null, column: string | null, words: string) => ({
  row,
  column,
  message: expect.stringContaining(words),
});
