import type { Page } from '#contracts/fields';
import type { Parsed } from '#contracts/routes';
import type { Picture, PlacedPupil } from '#contracts/safety/whereabouts';
import { type PupilWhereabouts, readWhereabouts } from '#core/safety/sightings/read-whereabouts';
import { wordsOf } from '#core/safety/sightings/tell-of-sightings';
import { GRADES } from '#domain/grades';
import { GROUP_OF } from '#domain/safety/standing';
import { lastSightingOf } from '#domain/safety/last-sighting';
import { describeSighting } from '#domain/sightings';
import type { Sql } from '#platform/sql';
import { t } from '#domain/language';
import { fold } from '../../attendance/lookups/search-pupils.js';
import { seesClass } from '../../http/access.policy.js';
import type { StaffCaller } from '../../http/caller.js';
import { readPage } from '../../http/paging.js';
import { notFound } from '../../http/problem.js';
import { readSchoolDay } from '../../school/settings/find-school.js';
import { type ClassHours, readClassHours } from './class-hours.js';
import { type PupilStanding, readStandings } from './read-standings.js';

async function readScope(
  sql: Sql,
  caller: StaffCaller,
): Promise<{ schoolId: string; date: string; classes: ClassHours[] }> {
  const { schoolId } = caller;
  const { today: date } = await readSchoolDay(sql, schoolId);
  const all = await readClassHours(sql, schoolId, date);
  const classes = all.filter(({ id: classId }) => seesClass(caller, { schoolId, classId }));
  return { schoolId, date, classes };
}

export async function readPicture(sql: Sql, caller: StaffCaller): Promise<Picture> {
  const all = await readStandings(sql, await readScope(sql, caller));
  const pupils = all.filter(({ studentId }) => !caller.barredFrom.includes(studentId));
  const standings: Picture['standings'] = {};
  for (const { standing } of pupils) standings[standing] = (standings[standing] ?? 0) + 1;
  const classes = [...Map.groupBy(pupils, ({ schoolClass }) => schoolClass)].map(
    ([{ id, name }, own]) => ({ id, name, counts: countGroups(own) }),
  );
  return { roll: pupils.length, counts: countGroups(pupils), standings, classes };
}

function countGroups(pupils: PupilStanding[]): Picture['counts'] {
  const counts = { 'in-school': 0, out: 0, unaccounted: 0, 'not-known': 0, 'not-due': 0 };
  for (const { standing } of pupils) counts[GROUP_OF[standing]] += 1;
  return counts;
}

export async function listPlacedPupils(
  sql: Sql,
  caller: StaffCaller,
  query: Parsed<'GET /monitoring/pupils', 'query'>,
): Promise<Page<PlacedPupil>> {
  const scope = await readScope(sql, caller);
  const classes = scope.classes.filter(({ id }) => !query.classId || id === query.classId);
  if (query.classId && classes.length === 0) throw notFound('Class');
  const pupils = (await readStandings(sql, { ...scope, classes })).filter(
    ({ standing }) => !query.group || GROUP_OF[standing] === query.group,
  );
  const page = await readPage(
    sql,
    query,
    `select student.id, student.name,
       jsonb_build_array(array_position($4, grade), section, student.name, student.id) as sort_key
     from unnest($1::uuid[], $2::uuid[]) as given(student_id, class_id)
     join student on student.id = given.student_id
     join class on class.id = given.class_id
     where $3::text is null or not exists (
       select from unnest(string_to_array(${fold('$3')}, ' ')) word
       where strpos(${fold('student.name')}, ' ' || word) = 0)`,
    [
      pupils.map(({ studentId }) => studentId),
      pupils.map(({ schoolClass }) => schoolClass.id),
      query.q,
      GRADES,
    ],
  );
  const ids = page.items.map(({ id }) => id);
  const days = await readWhereabouts(sql, ids, scope.date);
  const byId = new Map(pupils.map((pupil) => [pupil.studentId, pupil]));
  const items = page.items.flatMap(({ id, name }) => {
    const [pupil, day] = [byId.get(id), days.get(id)];
    return pupil && day ? present(name, pupil, day) : [];
  });
  return { ...page, items };
}

function present(name: string, pupil: PupilStanding, day: PupilWhereabouts): PlacedPupil {
  const { studentId: id, schoolClass, standing } = pupil;
  const isSought = GROUP_OF[standing] === 'unaccounted';
  return {
    ...{ id, name, classId: schoolClass.id, className: schoolClass.name, standing },
    since: sinceOf(pupil, day)?.toISOString() ?? null,
    issueId: isSought ? (day.search?.issueId ?? pupil.issueId) : null,
    lastSighting: describeLast(name, day, isSought),
  };
}

/** The register's mark stands in for a sighting only for a child whom staff must look for. */
function describeLast(
  name: string,
  day: PupilWhereabouts,
  isSought: boolean,
): PlacedPupil['lastSighting'] {
  const last = lastSightingOf(
    day,
    day.record.sightings.map((each) => ({ ...each, at: each.observedAt, voided: each.isVoided })),
  );
  if (last) return { at: last.at.toISOString(), text: describeSighting(name, wordsOf(last)) };
  if (!isSought || !day.markedInAt) return null;
  return {
    at: day.markedInAt.toISOString(),
    text: t('The register had {{name}} in school.', { name }),
  };
}

function sinceOf(pupil: PupilStanding, day: PupilWhereabouts): Date | null {
  if (pupil.standing === 'day-over') return pupil.schoolClass.endedAt;
  if (GROUP_OF[pupil.standing] === 'not-due') return null;
  return pupil.standing === day.state ? day.since : pupil.markedAt;
}
