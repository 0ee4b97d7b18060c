import { randomUUID } from 'node:crypto';
import sharp from 'sharp';
import type { App } from './app.js';
import { createSchool } from './school.js';
import { setUpRollCalls } from './shifts.js';

/** A school with a guard and an office, whose day ends at 14:00. Asha is in class, and her aunt may collect her. */
export async function schoolWithGate(app: App) {
  const school = await createSchool(app);
  await setUpRollCalls(school, { rollCalls: [] });
  const [guard, office] = [await school.addStaff('guard'), await school.addStaff('office')];
  const { pupil, parent, linkId } = await school.addFamily();
  const path = `/students/${pupil.id}`;
  const aunt = await office.must('POST', `${path}/collectors`, {
    name: 'Meena Iyer',
    relation: 'Aunt',
  });
  await parent.mark(pupil, 'present');
  await school.head.mark(pupil, 'present');

  const asked = (more = {}) => ({
    date: app.today(),
    time: '11:30',
    collectorId: aunt.id,
    reason: 'Dentist',
    ...more,
  });
  return {
    ...{ school, guard, office, pupil, parent, linkId, aunt, path, asked },
    bar: (name = 'Vikram Rao', more = {}) =>
      office.must('POST', `${path}/bars`, { name, relation: 'Uncle', ...more }),
    /** Asked for by the parent, and approved. */
    async approvedPass(more = {}) {
      const { id } = await parent.must('POST', `${path}/passes`, asked(more));
      return office.must('POST', `/passes/${id}/approve`);
    },
    check: (claim: object) => guard.must('POST', '/gate/checks', claim),
    release: (claim: object, id = randomUUID()) => guard.post('/gate/releases', { id, ...claim }),
  };
}

/** Gives that person a photo of one colour. `path` is theirs, such as `/collectors/…`. */
export async function givePhoto(who, path: string, background: string) {
  const picture = await sharp({ create: { width: 300, height: 300, channels: 3, background } })
    .png()
    .toBuffer();
  const form = new FormData();
  form.set('file', new Blob([picture]), 'face.png');
  await who.must('PUT', `${path}/photo`, form);
}
