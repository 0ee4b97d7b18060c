import { t } from '#domain/language';
import type { Sql } from '#platform/sql';
import { CHILDREN, ofChildren } from './family-tables.js';
import { selection, type Sheet } from './sheet.js';

/** SQL: the photos of account $1's children, of their collectors, and of the parent. */
const PHOTOS = `select id, created_at, coalesce(
    (select name from student where id = student_id),
    (select name from collector where id = collector_id),
    (select name from contact where id = contact_id)) as person
  from photo
  where student_id in (${CHILDREN})
    or collector_id in (select id from collector where student_id in (${CHILDREN}))
    or contact_id in (select contact_id from guardian_link where account_id = $1 and status = 'active')
  order by person` as const;

export async function familyPhotoIds(sql: Sql, accountId: string): Promise<string[]> {
  return (await sql.query(PHOTOS, [accountId])).map(({ id }) => id);
}

/** As on the family's screens: no custody note or barred adult, and no doubt that is not in an issue. */
export const familyDayTables = (accountId: string): Sheet[] => [
  selection(
    'handovers',
    t('When staff saw your children, and to whom they were handed over.'),
    `select p.name as pupil, date, kind, observed_at, maker_name as recorded_by, place, handed_to, to_name,
       (select bus.name from bus_run run join bus on bus.id = run.bus_id
        where (run.school_id, run.id) = (sighting.school_id, sighting.run_id)) as bus,
       (select name from trip where id = sighting.trip_id) as trip
     from ${ofChildren('sighting')}
     where kind not in ('not-seen', 'void') and source <> 'drill' and not exists (
       select from sighting void where (void.student_id, void.date, void.voids) = (p.id, sighting.date, sighting.id))
     order by p.name, observed_at`,
  )(accountId),
  selection(
    'safety',
    t("The school's medical note, and each child's way home."),
    `select p.name as pupil, medical_note, way_home
     from student p left join pupil_safety on student_id = p.id where p.id in (${CHILDREN}) order by p.name`,
  )(accountId),
  selection(
    'buses',
    t("Each child's bus and stop."),
    `select p.name as pupil, direction, (select name from bus where id = bus_id) as bus,
       (select name from bus_stop where id = stop_id) as stop
     from ${ofChildren('bus_rider')} order by p.name, direction desc`,
  )(accountId),
  selection(
    'collectors',
    t('Other adults who may collect your children, or whom a guardian has proposed.'),
    `select p.name as pupil, collector.name, relation, created_at, approved_at
     from ${ofChildren('collector')} order by p.name, created_at`,
  )(accountId),
  selection(
    'gate-passes',
    t('Gate passes, without their codes.'),
    `select p.name as pupil, date, time, collector_name, reason, asker_name, created_at, status, used_at
     from ${ofChildren('gate_pass')} order by p.name, created_at`,
  )(accountId),
  selection(
    'trips',
    t('The trips for which your children were listed.'),
    `select p.name as pupil, trip.name as trip, date, leaves_at, returns_at, paper_agrees, cancelled_at
     from ${ofChildren('trip_pupil')} join trip on trip.id = trip_id
     where removed_at is null order by p.name, date`,
  )(accountId),
  selection('photos', t('Whose each picture in the folder photos is.'), PHOTOS)(accountId),
];
