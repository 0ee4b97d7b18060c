import type { App } from './app.js';
import type { Client } from './client.js';
import type { TestSchool } from './school.js';
import { sighting } from './sightings.js';

/** Today from 10:00 to 14:00, with consent asked for, unless `more` says otherwise. */
export function addTrip(app: App, school: TestSchool, leader, pupils: { id: string }[], more = {}) {
  return school.head.must('POST', '/trips', {
    ...{ name: 'The zoo', date: app.today(), leavesAt: '10:00', returnsAt: '14:00' },
    ...{ leaderId: leader.id, studentIds: pupils.map(({ id }) => id), ...more },
  });
}

/** A count's default ticks, unless `more` has `byName`. */
export const countOf = (trip, pupils: { id: string }[], kind = 'seen', more = {}) => ({
  sightings: pupils.map((each) =>
    sighting(each, kind, { tripId: trip.id, byName: false, ...more }),
  ),
});

export const countTrip = (who: Client, trip, pupils: { id: string }[], kind = 'seen', more = {}) =>
  who.must('POST', '/sightings', countOf(trip, pupils, kind, more));
