import type { App } from './app.js';
import { newPhone, type TestSchool } from './school.js';

/** A pupil with a signed-in mother, then a father, and an aunt as the emergency contact. */
export async function familyToRing(app: App, school: TestSchool, name = 'Asha Rao') {
  const { pupil, parent } = await school.addFamily({ name });
  async function named({ contactId }, who: string) {
    const phone = newPhone();
    await app.db.query('update contact set name = $2, phone = $3 where id = $1', [
      ...[contactId, who, phone],
    ]);
    return { contactId, phone };
  }
  const mother = await named(pupil, 'Meera Rao');
  const father = await named(await school.addContact(pupil.id, { position: 2 }), 'Vikram Rao');
  const aunt = await named(
    await school.addContact(pupil.id, { kind: 'emergency', position: 3 }),
    'Lata Rao',
  );
  const issue = async () => (await school.head.issuesOf(pupil))[0];
  return {
    ...{ pupil, parent, mother, father, aunt, issue },
    async goMissing() {
      await parent.mark(pupil, 'present');
      await school.head.mark(pupil, 'absent');
      await app.settled();
    },
    async find() {
      await school.head.must('POST', `/issues/${(await issue()).id}/replies`, { answer: 'found' });
      await app.settled();
    },
    async timeline(): Promise<string[]> {
      const { timeline } = await school.head.must('GET', `/issues/${(await issue()).id}`);
      return timeline.map(({ text }) => text);
    },
    statuses: async () => (await issue()).calls.map(({ whom, status }) => `${whom} ${status}`),
  };
}
