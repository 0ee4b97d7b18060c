import sharp from 'sharp';
import { Bar } from '#platform/entities/custody';
import { photoForm, picture } from '#testing/pictures';
import { createSchool } from '#testing/school';
import { useApp } from '#testing/use-app';

const app = useApp();

const put = (who, path, bytes) => who.put(`${path}/photo`, photoForm(bytes));
const set = async (who, path, colour?) =>
  (await who.must('PUT', `${path}/photo`, photoForm(await picture(colour)))).photoId;
const statuses = (id, people) =>
  Promise.all(people.map(async (who) => (await who.get(`/photos/${id}`)).status));

async function barRow(school, studentId, contactId?) {
  const row = { schoolId: school.id, studentId, contactId, name: 'Vikram Rao' };
  return app.db.em.insert(Bar, { ...row, id: crypto.randomUUID(), createdAt: app.db.now });
}

describe('an upload', () => {
  let head, path;
  beforeAll(async () => {
    const school = await createSchool(app);
    ({ head } = school);
    path = `/students/${(await school.addPupil()).id}`;
  });
  const blank = (width, height, background = 'teal') =>
    sharp({ create: { width, height, channels: 4, background } });
  const stored = async (bytes) =>
    (await head.get(`/photos/${(await put(head, path, bytes)).body.photoId}`)).bytes;

  test('is turned upright, made small, and loses its metadata', async () => {
    const sideways = await blank(2000, 1500)
      .withMetadata({ orientation: 6 })
      .withExifMerge({ IFD0: { Artist: 'At 12 Hill Road' } })
      .jpeg()
      .toBuffer();
    expect(sideways.includes('Hill Road')).toBe(true);
    const bytes = await stored(sideways);
    const { format, width, height, exif } = await sharp(bytes).metadata();
    expect([format, width, height, exif]).toEqual(['jpeg', 360, 480, undefined]);
  });

  test.each(['png', 'webp'])('may be a %s, whose clear parts become white', async (format) => {
    const bytes = await stored(await blank(40, 40, '#0000').toFormat(format).toBuffer());
    expect([...(await sharp(bytes).raw().toBuffer()).subarray(0, 3)]).toEqual([255, 255, 255]);
  });

  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><rect/></svg>';
  async function halfOfOne() {
    const noise = { type: 'gaussian', mean: 128, sigma: 30 };
    const create = { width: 200, height: 200, channels: 3, background: 'teal', noise };
    return (await sharp({ create }).jpeg().toBuffer()).subarray(0, 4000);
  }
  /** A small JPEG whose header says that it is 30,000 pixels each way. */
  async function giant() {
    const bytes = await picture();
    bytes.writeUInt32BE(30_000 * 0x10001, bytes.indexOf(Buffer.from([0xff, 0xc0])) + 5);
    return bytes;
  }
  test.each([
    ['text', () => 'Name,Class', 422, /not a JPEG/],
    ['nothing', () => '', 422, /not a JPEG/],
    ['an SVG', () => svg, 422, /not a JPEG/],
    ['a GIF', () => blank(9, 9).gif().toBuffer(), 422, /not a JPEG/],
    ['a HEIC', () => '\0\0\0\x18ftypheic\0\0\0\0mif1heic', 422, /HEIC.*save it as JPEG/],
    ['half a JPEG', halfOfOne, 422, /damaged or incomplete/],
    ['900 megapixels', giant, 413, /25 megapixels/],
    ['11 MB', () => Buffer.alloc(11 * 2 ** 20), 413, /larger than 10 MB/],
  ])('of %s is refused with the cause, and the photo stays', async (_, make, status, cause) => {
    const before = await set(head, path);
    expect(await put(head, path, await make())).toMatchObject({
      status,
      body: { errors: [{ field: 'file', message: expect.stringMatching(cause) }] },
    });
    expect((await head.must('GET', `${path}/safety`)).photoId).toBe(before);
  });

  test('gets a new id, also when two come at once, and the old picture is gone', async () => {
    const ids = [await set(head, path), ...(await Promise.all([set(head, path), set(head, path)]))];
    const { photoId } = (await head.must('GET', '/pupil-photos')).items[0];
    for (const id of ids) expect(await statuses(id, [head])).toEqual([id === photoId ? 200 : 404]);
    expect(ids.indexOf(photoId)).toBeGreaterThan(0);
    await head.must('DELETE', `${path}/photo`);
    expect(await statuses(photoId, [head])).toEqual([404]);
  });

  test("does not share the imports' short line when a class's photos are fetched at once", async () => {
    const id = await set(head, path);
    expect(new Set(await statuses(id, Array(40).fill(head)))).toEqual(new Set([200]));
  });
});

test('each photo is served only to those who may see its record', async () => {
  const school = await createSchool(app);
  const { head, classId } = school;
  const { pupil, parent } = await school.addFamily();
  const father = await school.addContact(pupil.id, { position: 2 });
  const guard = await school.addStaff('guard');
  const people = [
    parent,
    guard,
    await school.addStaff('teacher', { classId }),
    await school.addStaff('teacher'),
    (await school.addFamily()).parent,
    (await createSchool(app)).head,
  ];
  const aunt = await head.must('POST', `/students/${pupil.id}/collectors`, { name: 'Meera' });
  const proposal = photoForm(await picture(), { name: 'Ramu' });
  await parent.must('POST', `/students/${pupil.id}/proposed-collectors`, proposal);
  const { collectors } = await head.must('GET', `/students/${pupil.id}/collectors`);
  const photos = {
    pupil: await set(head, `/students/${pupil.id}`),
    guardian: await set(head, `/contacts/${pupil.contactId}`),
    collector: await set(head, `/collectors/${aunt.id}`),
    proposed: collectors.find(({ name }) => name === 'Ramu').photoId,
    'barred guardian': await set(head, `/contacts/${father.contactId}`),
    'barred stranger': await set(head, `/bars/${await barRow(school, pupil.id)}`),
  };
  await barRow(school, pupil.id, father.contactId);

  const seen = {};
  for (const [kind, id] of Object.entries(photos)) seen[kind] = await statuses(id, people);
  expect(seen).toEqual({
    pupil: [200, 200, 200, 200, 404, 404],
    guardian: [200, 200, 200, 404, 404, 404],
    collector: [200, 200, 200, 404, 404, 404],
    proposed: [200, 404, 200, 404, 404, 404],
    'barred guardian': [404, 200, 200, 404, 404, 404],
    'barred stranger': [404, 200, 200, 404, 404, 404],
  });

  await app.db.query(`update enrolment set last_day = '2026-07-01' where student_id = $1`, [
    pupil.id,
  ]);
  for (const id of Object.values(photos))
    expect(await statuses(id, [guard, head])).toEqual([404, 200]);
});

test("a parent sets their own photo, and neither the other guardian's nor the child's", async () => {
  const school = await createSchool(app);
  const { pupil, parent } = await school.addFamily();
  const other = await school.addContact(pupil.id, { position: 2 });
  const paths = [
    `/contacts/${pupil.contactId}`,
    `/contacts/${other.contactId}`,
    `/students/${pupil.id}`,
  ];
  const replies = [];
  for (const path of paths) replies.push((await put(parent, path, await picture())).status);
  expect(replies).toEqual([200, 404, 403]);
});

test('a guardian who is barred from one child cannot change the face that its gate shows', async () => {
  const school = await createSchool(app);
  const { pupil, parent } = await school.addFamily();
  const sibling = await school.addPupil({ name: 'Dev Rao' });
  const original = await set(school.head, `/contacts/${pupil.contactId}`, 'navy');
  const { bytes } = await school.head.get(`/photos/${original}`);
  await barRow(school, sibling.id, pupil.contactId);

  await set(parent, `/contacts/${pupil.contactId}`, 'orange');
  const [{ photoId }] = await app.db.query(
    `select photo_id from custody_adult where student_id = $1 and standing = 'barred'`,
    [sibling.id],
  );
  expect((await school.head.get(`/photos/${photoId}`)).bytes).toEqual(bytes);
});

test('a barred guardian with no photo cannot give the gate one through a sibling', async () => {
  const school = await createSchool(app);
  const { pupil, parent } = await school.addFamily();
  const sibling = await school.addPupil({ name: 'Dev Rao' });
  await barRow(school, sibling.id, pupil.contactId);
  for (const colour of ['orange', 'pink'])
    await set(parent, `/contacts/${pupil.contactId}`, colour);
  expect((await school.head.must('GET', `/students/${sibling.id}/bars`)).items).toMatchObject([
    { photoId: null },
  ]);
});
