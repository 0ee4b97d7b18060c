import { useApp } from '#testing/use-app';
import { note, openOffice } from '../../files/testing/office.js';
import { readRoster } from './testing/read-roster.js';

const app = useApp();
let office;
beforeEach(async () => {
  office = await openOffice(app);
});

const stored = () =>
  app.db.query(
    `select name, medical_note, custody_note, custody_read_at is not null as is_read
     from student left join pupil_safety on student_id = id where student.school_id = $1 order by name`,
    [office.id],
  );
const exported = async (who) => (await who.send('GET', '/roster/export?format=csv')).bytes;

test.each([
  ...[
    'Medical',
    'Allergies',
    'Known Allergies (if any)',
    'Health remarks',
    'Medical Condition/Allergy',
    'Medication',
    'Chronic Illness',
    'चिकित्सा जानकारी',
    'स्वास्थ्य टिप्पणी',
    'एलर्जी',
  ].map((header) => [header, 'medicalNote']),
  ...[
    'Custody',
    'Custody Details',
    'Court order',
    'Do not release to',
    'Not to be handed over to',
    'Pick-up restrictions',
    'Barred',
    'अभिरक्षा',
    'न्यायालय का आदेश',
  ].map((header) => [header, 'custodyNote']),
  ...['Health ID', 'Medical Insurance No', 'Remarks', 'Authorised pickup'].map((header) => [
    header,
    null,
  ]),
])('the column %s is %s', async (header, field) => {
  const [{ medicalNote, custodyNote }] = (await readRoster(`Name,Class,${header}\nAsha,5 A,Yes`))
    .pupils;
  const none = { medicalNote: [], custodyNote: [] };
  expect({ medicalNote, custodyNote }).toEqual({
    ...none,
    ...(field && { [field]: [{ label: header, text: 'Yes' }] }),
  });
});

test('columns become notes, and their pupils are listed, but nobody is barred', async () => {
  const file = `Name,Class,Father Name,Father Mobile,Allergies,Health remarks,Custody,Do not release to
    Asha Rao,5 A,Vikram Rao,9810000001,Peanuts,Carries an inhaler,Mother,Vikram Rao
    Bela Sen,5 A,,,Nil,NA,Both parents,-
    Charu Das,5 A,,,कोई नहीं,Normal,No,Both parents`;
  const { preview } = await office.load(file, { dryRun: true });
  const asha = {
    medicalNote: 'Allergies: Peanuts\nHealth remarks: Carries an inhaler',
    custodyNote: 'Custody: Mother\nDo not release to: Vikram Rao',
  };
  const charu = { medicalNote: null, custodyNote: 'Do not release to: Both parents' };
  expect(preview.notes).toMatchObject([
    { row: 2, ...asha },
    { row: 4, ...charu },
  ]);
  expect(await stored()).toEqual([]);

  const saved = await office.load(file);
  expect(saved.warnings).toEqual([
    note(null, null, 'custody note'),
    note(null, null, 'medical note'),
  ]);
  expect(await stored()).toMatchObject([
    { ...asha, isRead: false },
    { medicalNote: null, custodyNote: null },
    charu,
  ]);
  const path = `/students/${saved.preview.notes[0].studentId}`;
  expect((await office.head.must('GET', `${path}/contacts`)).items).toMatchObject([
    { barred: false },
  ]);
});

test('a later file changes only the lines that it speaks of', async () => {
  const header = 'Name,Class,Allergies,Medical,Custody';
  await office.load(`${header}\nAsha Rao,5 A,Peanuts,Asthma,Mother`);
  await app.db.query('update pupil_safety set custody_read_at = now() where school_id = $1', [
    office.id,
  ]);
  for (const cells of [',,', 'nil,-,NA', 'Peanuts,Asthma,Mother'])
    expect(await office.load(`${header}\nAsha Rao,5 A,${cells}`)).toMatchObject({
      unchanged: 1,
      preview: { notes: [] },
    });
  await office.load(`${header}\nAsha Rao,5 A,Eggs,,`);
  expect(await stored()).toMatchObject([
    { medicalNote: 'Allergies: Eggs\nMedical: Asthma', isRead: true },
  ]);

  const mapping = JSON.stringify({ Remarks: 'custodyNote' });
  await office.load('Name,Class,Custody,Remarks\nAsha Rao,5 A,Aunt,See the order', { mapping });
  expect(await stored()).toMatchObject([
    { custodyNote: 'Custody: Aunt\nRemarks: See the order', isRead: false },
  ]);
});

describe('a shift column', () => {
  const file = (...rows) => ['Name,Class,Shift', ...rows].join('\n');
  const addShifts = () =>
    app.db.query(
      `insert into shift (id, school_id, name, bell_time, week)
       select gen_random_uuid(), id, 'Morning', null, null from school where id = $1
       union all select gen_random_uuid(), id, 'Afternoon', '12:30', week from school where id = $1`,
      [office.id],
    );
  const shifts = async () =>
    (
      await app.db.query(
        `select name from class join class_shift c on class_id = class.id join shift on shift.id = c.shift_id
         where class.school_id = $1 order by section`,
        [office.id],
      )
    ).map(({ name }) => name);

  test('is only noted in a school with no shifts', async () => {
    const rows = ['Asha Rao,5 A,Morning', 'Bela Sen,5 A,Evening', ',,Morning'];
    expect(await office.load(file(...rows))).toMatchObject({
      created: 2,
      warnings: [note(null, null, 'no shifts'), note(4, null, 'is not a pupil')],
    });
  });

  test('moves whole classes, and refuses two shifts for one or an unknown one', async () => {
    await addShifts();
    expect(
      await office.errorsOf(
        file('Asha Rao,5 A,Morning', 'Bela Sen,5 A,Afternoon', 'Charu Das,5 B,Night'),
      ),
    ).toEqual([
      note(3, 'Shift', '5th-A is in Morning in row 2, and in Afternoon here'),
      note(4, 'Shift', 'no shift named Night. Its shifts are: Morning, Afternoon'),
    ]);
    await office.load(file('Asha Rao,5 A,', 'Bela Sen,5 B,AFTERNOON SHIFT'));
    expect(await shifts()).toEqual(['Morning', 'Afternoon']);
    expect(await office.load(file('Asha Rao,5 A,afternoon', 'Bela Sen,5 B,Morning'))).toMatchObject(
      { updated: 2 },
    );
    expect(await shifts()).toEqual(['Afternoon', 'Morning']);
  });

  test("the office's export imports unchanged, and a teacher's has no notes", async () => {
    await addShifts();
    await office.load(
      'Name,Class,Shift,Allergies,Medical,Custody\nAsha Rao,5 A,Afternoon,Peanuts,Asthma,Mother',
    );
    const [own, before] = [await exported(office.head), await stored()];
    expect(await office.load(own)).toMatchObject({ unchanged: 1, warnings: [] });
    const teachers = String(
      await exported(await office.addStaff('teacher', { classId: office.classId })),
    );
    expect(teachers).toContain('Afternoon');
    expect(teachers).not.toMatch(/Peanuts|Mother|Note/);

    office = await openOffice(app);
    await addShifts();
    await office.load(own);
    expect([await stored(), await shifts()]).toEqual([before, ['Afternoon']]);
  });
});
