import { fixture, note } from '../../files/testing/office.js';
import { readRoster, refusalOf } from './testing/read-roster.js';

const plain = fixture('roster-plain.csv').toString().replaceAll('\r\n', '\n');
const lines = plain.trimEnd().split('\n');
const eachLine = (change) => lines.map((line) => change(line.split(',')).join(',')).join('\n');
const dates = (form: string) => plain.replace(/(\d{4})-(\d\d)-(\d\d)/g, form);

test.each([
  ['UTF-16, big end first', Buffer.from(`\ufeff${plain}`, 'utf16le').swap16()],
  ['a stray null character', plain.replace('Saanvi ', 'Saanvi\0')],
  ['old Mac line ends', plain.replaceAll('\n', '\r')],
  [
    'semicolons under a title with commas',
    `Neem Tree School, Delhi, India\n${plain.replaceAll(',', ';')}`,
  ],
  ['a line that names the separator', `sep=|\n${plain.replaceAll(',', '|')}`],
  ['quotes, with spaces around them', eachLine((cells) => cells.map((cell) => ` "${cell}" `))],
  ['columns in reverse', eachLine((cells) => cells.toReversed())],
  ['export details on top', `Name,Neem Tree School\nExported,2026-07-01\n\n${plain}`],
  ['a header on every page', [...lines.slice(0, 50), lines[0], ...lines.slice(50)].join('\n')],
  ['totals and empty rows', `${plain}\n,,,,\nTotal,120\n,Grand Total: 120`],
  [
    'remarks, also beside no pupil',
    `${lines.join(',Remarks\n')},ok\n,,,,,,,,,ok\n,Total students: 120,,,,,,,,ok`,
  ],
  ['a code fence', `\`\`\`csv\n${plain}\`\`\``],
  [
    'whole numbers with a point',
    eachLine((cells) => cells.map((cell) => cell.replace(/^\d+$/, '$&.0'))),
  ],
  ['typographic apostrophes and spaces', plain.replaceAll("'", '’').replaceAll(' ', '\u00a0')],
  ['day-first dates', dates('$3/$2/$1')],
  ['month-first dates', dates('$2/$3/$1')],
])('%s gives the same pupils', async (_, file) => {
  expect((await readRoster(file)).pupils).toEqual((await readRoster(plain)).pupils);
});

test('reads Windows-1252', async () => {
  const { pupils } = await readRoster(Buffer.from('Name,Class\nZo\xeb D\x92Souza,5', 'latin1'));
  expect(pupils[0].name).toBe("Zoë D'Souza");
});

test('dates are day-first unless their own column proves otherwise', async () => {
  const { pupils, warnings } = await readRoster(
    'Name,DOB,Admission Date\nAsha,03/08/2016,03/08/2024\nRavi,04/05/2016,04/25/2024',
  );
  expect(pupils[0]).toMatchObject({ dateOfBirth: '2016-08-03', admissionDate: '2024-03-08' });
  expect(warnings).toEqual([note(3, 'Admission Date', 'month first')]);
});

test('reads Hindi headers', async () => {
  const { pupils } = await readRoster(
    'क्र.सं.,प्रवेश संख्या,छात्र का नाम,कक्षा,वर्ग,जन्म तिथि,पिता का नाम,माता का नाम,मोबाइल नंबर,पता\n1,१०१,प्रिया,पाँचवीं,A,03-08-2016,राम,सीता,9000000001,दिल्ली',
  );
  expect(pupils).toMatchObject([
    {
      admissionNo: '101',
      name: 'प्रिया',
      grade: '5th',
      section: 'A',
      dateOfBirth: '2016-08-03',
      address: 'दिल्ली',
      guardians: [
        { name: 'राम', phone: '9000000001' },
        { name: 'सीता', phone: null },
      ],
    },
  ]);
});

test.each([
  'Adm No,Name,Mother,Mobile,Father,Mobile',
  'Adm No,Student,Mother,,Father,\n,Name,Name,Mobile,Name,Mobile',
  'Adm No,Student Name,Mother,,Father,\n,,Name,Mobile,Name,Mobile',
  "Admission No.*,Name of Student (in capitals),Mother's Name,Mobile (Mother),Name of Father,FatherContactNo",
])('each parent gets their own number under %j, and the father comes first', async (header) => {
  const { pupils } = await readRoster(`${header}\n7,Asha,Sita,9000000002,Ram,9000000001`);
  expect(pupils).toMatchObject([
    {
      admissionNo: '7',
      name: 'Asha',
      guardians: [
        { name: 'Ram', phone: '9000000001' },
        { name: 'Sita', phone: '9000000002' },
      ],
    },
  ]);
});

test("a pupil's own email is nobody's contact", async () => {
  const { pupils } = await readRoster('Name,Student Email\nAsha,asha@example.com');
  expect(pupils[0].guardians).toEqual([]);
});

test('headings between the rows give the class, and a signature is no pupil', async () => {
  const { pupils, warnings } = await readRoster(
    'Neem Tree School\nClass 5 A\nName,Roll\nAsha,1\nV. Anand\n\nNeem Tree School\nClass 6 B\nName,Roll\nRavi,1\nVII-C\nMeena,1\n,2\nPrincipal',
  );
  expect(pupils.map(({ name, grade, section }) => `${name} ${grade}-${section}`)).toEqual([
    'Asha 5th-A',
    'V. Anand 5th-A',
    'Ravi 6th-B',
    'Meena 7th-C',
  ]);
  expect(warnings).toEqual([note(14, null, '"Principal" is not a pupil')]);
});

test('a bad optional value is a warning, and the pupil is kept', async () => {
  const { pupils, warnings } = await readRoster(
    'Name,DOB,Mobile,Email\nAsha,31/02/2016,+971 50 123,"asha,rao@example.com"\nRavi,NA,9000000001 / 9000000002,-',
  );
  expect(pupils).toMatchObject([
    { dateOfBirth: null, guardians: [] },
    {
      dateOfBirth: null,
      guardians: [{ phone: '9000000001', email: null }, { phone: '9000000002' }],
    },
  ]);
  expect(warnings).toEqual([
    note(2, 'DOB', 'not a real date'),
    note(2, 'Email', 'not an email address'),
    note(2, 'Mobile', 'not a phone number'),
  ]);
});

test.each([
  ['Adm No,Name\n\n1,"Asha\nRao"\n2,', note(4, 'Name', 'blank')],
  ['Adm No,Name\n2.026E+16,Asha', note(2, 'Adm No', 'scientific notation')],
  ['Name,Class\n???? ???,5', note(2, 'Name', 'CSV UTF-8')],
  ['Name,Class\nAsha,13', note(2, 'Class', 'not a class')],
  ['Name,Class,Section\nAsha,5-B,A', note(2, 'Section', 'does not agree')],
  ['Name,Address\nAsha,12, Station Road', note(2, null, 'more values than the header')],
  ['Name,Class\nAsha,5\n"Ravi,5\nMeena,5', note(3, null, 'not closed')],
  ['Name,Class\n"Ravi,5\nMeena "Mini" K,5', note(2, null, 'not closed')],
  [
    'No,Name,Address,Class\n1,Asha,"Shanti Niwas,5\n2,Ravi,Pune,LKG\n3,Meena,Gali 3",5',
    note(2, null, 'stray quotation'),
  ],
  ['Name,Class,Address\nAsha,5,Pune\nRavi,5,"\nMeena,5,"', note(3, null, 'ditto')],
  ['Name;Class;Roll\nAsha;5;1\nRavi;";2\nMeena;";3', note(3, null, 'ditto')],
  ['Name, Class, Address\nAsha, 5, "Niwas\nRavi, 5, Gali 3"', note(2, null, 'stray quotation')],
  ['Name,Father,Address,Roll\nAsha,Ram,Pune,1\nRavi,",",2', note(3, null, 'ditto')],
  ['Name,Class\nAsha,Pre-Nursery', note(2, 'Class', 'Write Nursery')],
  ['Name,Class\nAsha,Play Group', note(2, 'Class', 'Write Nursery')],
  ['Name,Class\nAsha,Prep', note(2, 'Class', 'Replace it with')],
  ['Name,Class,Class\nAsha,5,6', note(1, 'Class (2)', 'means the same')],
  ['Name,Class\n', note(null, null, 'no pupils')],
  ['\n ,\n', note(null, null, 'empty')],
  [Buffer.from('Name,Class\nAsha,5', 'utf16le'), note(null, null, 'CSV UTF-8')],
  ['<html><table></table></html>', note(null, null, 'empty')],
  ['<html><p>Please sign in</p></html>', note(null, null, 'holds no table')],
  ['[{"name": "Asha"}]', note(null, null, 'JSON')],
  [Buffer.from('d0cf11e0a1b11ae1', 'hex'), note(null, null, 'XLS')],
])('refuses %j with its place and cause', async (file, error) => {
  expect((await refusalOf(file)).errors).toEqual([error]);
});

test.each([
  'Flat 2\n12, MG Road, Kothrud, Pune',
  '12,MG Road\nKothrud,Pune\n411038',
  'Shanti Niwas\r\n\r\nGali 3',
])('reads the address %j, of several lines', async (address) => {
  const { pupils } = await readRoster(
    `Adm No,Name,Class,Address\n1,Asha,5,"${address}"\n2,Ravi,5,`,
  );
  expect(pupils.map((pupil) => pupil.address)).toEqual([address.replace(/\s+/g, ' '), null]);
});

test('an address in several columns becomes one', async () => {
  const { pupils } = await readRoster(
    'Name,Address Line 1,Address Line 2,City,Pin Code\nAsha,Flat 2,Pune Road,Pune,411038\nRavi,"Gali 3, Pune",,Pune,',
  );
  expect(pupils.map(({ address }) => address)).toEqual([
    'Flat 2, Pune Road, Pune, 411038',
    'Gali 3, Pune',
  ]);
});

test.each([
  ['Father,Mobile 1,Mobile 2,Alternate Mobile', 'Ram,#1,#2,#3', 'Ram 1, 2, 3'],
  ['Father,Mobile,Alternate Mobile', 'Ram,,#2', 'Ram 2'],
  ['Father,WhatsApp No,Mobile', 'Ram,#2,#1', 'Ram 1, 2'],
  ['Father,Father Mobile,Father Mobile 2', 'Ram,#1,#2', 'Ram 1, 2'],
  ['Father,Mother,Mother Alternate Mobile', 'Ram,Sita,#2', 'Ram, Sita 2'],
  [
    'Father,Father Contact,Mother,Mother Contact,Primary Mobile,Mobile',
    'Ram,#1,Sita,#2,#1,#3',
    'Ram 1, Sita 2, 3',
  ],
  ['Father,Contact,Mother,Contact,Primary Mobile', 'Ram,#1,Sita,#2,#3', 'Ram 1, Sita 2, 3'],
])('no number is lost under %s', async (header, row, expected) => {
  const { pupils, warnings } = await readRoster(
    `Name,${header}\nAsha,${row.replaceAll('#', '900000000')}`,
  );
  const people = pupils[0].guardians.map(({ name, phone }) =>
    [name, phone?.at(-1)].join(' ').trim(),
  );
  expect([people.join(', '), warnings]).toEqual([expected, []]);
});

test('placeholders are no contacts', async () => {
  const { pupils, warnings } = await readRoster('Name,Mobile,Email\nAsha,9999999999,na@na.com');
  expect(pupils[0].guardians).toEqual([]);
  expect(warnings).toEqual([note(2, 'Email', 'placeholder'), note(2, 'Mobile', 'placeholder')]);
});

test('one bad number or email in a list does not lose the others', async () => {
  const { pupils, warnings } = await readRoster(
    'Name,Mobile,Email\nAsha,9000000001 / 90000,"a@example.com b@example.com, c@"',
  );
  expect(pupils[0].guardians).toMatchObject([
    { phone: '9000000001', email: 'a@example.com' },
    { email: 'b@example.com' },
  ]);
  expect(warnings).toEqual([note(2, 'Email', '"c@"'), note(2, 'Mobile', '"90000"')]);
});

test.each(['Name;Address\nAsha;12, MG Road, Pune', 'Name, Address\nAsha, "12, MG Road, Pune" '])(
  'the commas of an address in %j separate nothing',
  async (file) => {
    expect((await readRoster(file)).pupils).toMatchObject([{ address: '12, MG Road, Pune' }]);
  },
);

test.each(['\t', ';'])('titles do not hide the separator %j', async (separator) => {
  const rows = [
    ['Name', 'Address'],
    ...['Asha', 'Ravi', 'Meena', 'Tara'].map((name, i) => [
      name,
      i % 2 ? 'Pune' : '12, MG Road, Pune',
    ]),
  ];
  const table = rows.map((row) => row.join(separator)).join('\n');
  const { pupils } = await readRoster(`Neem Tree School, Delhi\nStudent list\n\n${table}`);
  expect(pupils.map(({ name, address }) => [name, address])).toEqual(rows.slice(1));
});

test('Windows-1252 is not taken for a Central European encoding', async () => {
  const file = fixture('roster-windows-1252.csv');
  const names = (await readRoster(file)).pupils.map(({ name }) => name);
  expect(names).toContain('Irène Rao');
});

test.each([
  ['Name,Address\n"Mini" K,Pune', '"Mini" K', 'Pune'],
  ['Name\tAddress\nMini\t"Shanti Niwas", MG Road', 'Mini', '"Shanti Niwas", MG Road'],
])('a value may begin with a word in quotes, as in %j', async (file, name, address) => {
  expect((await readRoster(file)).pupils).toMatchObject([{ name, address }]);
});

test.each(['\t', ';'])(
  'commas in every address do not hide the separator %j',
  async (separator) => {
    const rows = ['Asha', 'Ravi', 'Meena', 'Tara', 'Kabir'].map(
      (name) => `${name}${separator}12, MG Road, Pune`,
    );
    const { pupils } = await readRoster([`Name${separator}Address`, ...rows].join('\n'));
    expect(pupils.map(({ address }) => address)).toEqual(Array(5).fill('12, MG Road, Pune'));
  },
);

test.each(['Zoë Rao', 'आरव शर्मा', 'கவின்', 'Asha D’Souza'])(
  '%s is refused once Excel has garbled it',
  async (name) => {
    const garbled = new TextDecoder('windows-1252').decode(Buffer.from(name));
    expect((await refusalOf(`Name,Class\n${garbled},5`)).errors).toEqual([
      note(2, 'Name', 'garbled'),
    ]);
  },
);

test('accented names that are not garbled are kept', async () => {
  const names = ['JOÃO Dias', 'Conceição Sá', 'Ângela Costa'];
  const { pupils } = await readRoster(
    ['Name,Class', ...names.map((name) => `${name},5`)].join('\n'),
  );
  expect(pupils.map(({ name }) => name)).toEqual(names);
});
