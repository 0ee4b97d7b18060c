import type { App } from './app.js';
import { createSchool } from './school.js';
import { at } from './sightings.js';

/** One school for a file's tests of trips. Each test adds a class of its own, which its leader does not teach. */
export async function tripScene(app: App) {
  const school = await createSchool(app);
  const [office, leader] = [await school.addStaff('office'), await school.addStaff('teacher')];
  let sections = 0;
  const newClass = () => school.addClass('6th', `S${(sections += 1)}`);
  async function addPupils(...names: string[]) {
    const classId = await newClass();
    const pupils = [];
    for (const name of names) pupils.push(await school.addPupil({ name, classId }));
    return pupils;
  }
  const read = (trip, who = leader) => who.must('GET', `/trips/${trip.id}`);
  return {
    ...{ school, office, leader, newClass, addPupils, read },
    /** One field of each row, by the pupil's name. */
    column: async (trip, field: string, who = leader) =>
      Object.fromEntries((await read(trip, who)).items.map((row) => [row.name, row[field]])),
    /** Lets the worker finish, and then moves the clock to that time of the tests' day. */
    async reach(time: string) {
      await app.settled();
      app.clock.set(at(time));
      await app.settled();
    },
    subjects: async (who, pattern: RegExp) => {
      await app.settled();
      return (await app.mails(who.email))
        .map(({ subject }) => subject)
        .filter((each) => pattern.test(each));
    },
  };
}
