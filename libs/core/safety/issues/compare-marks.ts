import { dayIn } from '#domain/days';
import type { Side } from '#domain/marks';
import { afterMarks, isMissing, type Transition } from '#domain/safety/issue';
import type { Statement } from '#domain/statements';
import { isSamePerson, NO_VOICES, withAlarm } from '#domain/safety/voices';
import { Issue } from '#platform/entities/issues';
import { enqueue } from '#platform/outbox/enqueue';
import { forRequest } from '#platform/request-id';
import type { Tx } from '#platform/sql';
import { goesBeyondMarks } from '#domain/causes';
import {
  afterMarksInSearch,
  explainsMarks,
  isBeingAwaited,
  outranksMarks,
} from '#domain/safety/search';
import { tellOfArrivals } from '../../attendance/marks/arrivals.js';
import type { ClassDay } from '../../attendance/marks/marking.js';
import { recount } from '../../attendance/statistics/recount.js';
import { lockClasses } from '../../school/roster/lock-classes.js';
import { applyTransition } from './apply-transition.js';
import { holdOf, type RunningHold } from '../ladder/hold.js';
import { casesOf, storedState } from './issue-case.js';
import { type ChangedDay, type PupilDay, readPupilDays } from './pupil-days.js';
import { readOneWhereabouts } from '../sightings/read-whereabouts.js';
import { followMarks } from './follow-marks.js';
import { askAfterMarks } from '../runs/not-at-stop.js';
import { holdForLatecomer } from './latecomers.js';
import { waitForBuses } from './on-the-way.js';

interface Change {
  pupil: PupilDay;
  transition: Transition;
  /** When the marks came to say so, however long ago that is. */
  since: Date;
}

const keyOf = ({ classId, date }: ClassDay): string => `${classId} ${date}`;

/**
 * All that follows from changed marks: first the issues, then the statistics and news of arrivals.
 * A day has a `side` if only that side's marks have changed. Gives the days that `reconcile` left.
 */
export async function compareDays<Day extends ChangedDay & { side?: Side }>(
  tx: Tx,
  days: Day[],
  most?: number,
): Promise<Day[]> {
  const classIds = days.map(({ classId }) => classId);
  await lockClasses(tx, classIds);
  const left = await reconcile(tx, days, most);
  await followMarks(
    tx,
    days.filter((day) => !left.includes(day)),
  );
  await askAfterMarks(tx, days);
  const bySchool = days.filter((day) => day.side !== 'parent' && !left.includes(day));
  if (bySchool.length > 0) {
    await recount(tx, bySchool);
    await tellOfArrivals(tx, bySchool);
  }
  return left;
}

/**
 * Brings the issues of those class days in line with the marks. The caller holds the class locks.
 * Once `most` issues have changed it begins no further class, and gives the days that it has left.
 */
export async function reconcile<Day extends ChangedDay>(
  tx: Tx,
  days: Day[],
  most = Infinity,
): Promise<Day[]> {
  const waiting = new Map<string, PupilDay>();
  const changes: Change[] = [];

  const pupils = await readPupilDays(tx, days);
  // Marks are saved without the lock, so some may be newer than this transaction.
  tx.catchUp();
  const onTheWay = await waitForBuses(tx, pupils);
  for (const pupil of pupils) {
    const { date, timeZone, issue, bellAt } = pupil;
    // A disputed mark raises and clears nothing. Settling the dispute compares the day again.
    if (pupil.checking || onTheWay.has(pupil)) continue;
    if (isMadeAhead(pupil) && tx.now < bellAt) {
      waiting.set(keyOf(pupil), pupil);
      continue;
    }
    // An old mark with no issue is not news when somebody edits a classmate's, days later.
    const backdated =
      dayIn(pupil.lastMarkedAt, timeZone) > date ||
      (!issue && dayIn(pupil.changedAt, timeZone) > date);
    const transition = await transitionOf(tx, pupil, backdated);
    const times = [pupil.lastChangedAt, pupil.changedAt, observedAt(pupil)];
    const since = new Date(Math.min(Math.max(...times.map(Number)), tx.now.getTime()));
    if (transition) changes.push({ pupil, transition, since });
  }

  // The smallest go first, so that one missing child does not wait for a class of them.
  const classes = [...Map.groupBy(changes, ({ pupil }) => keyOf(pupil))];
  const now: Change[] = [];
  const left = new Set<string>();
  for (const [key, own] of classes.sort(([, a], [, b]) => a.length - b.length)) {
    if (now.length < most) now.push(...own);
    else left.add(key);
  }
  if (now.length > 0) await changeIssues(tx, now, days);

  for (const { schoolId, classId, date, bellAt } of waiting.values()) {
    enqueue(tx, schoolId, 'compare', { classId, date }, bellAt);
  }
  return days.filter((day) => left.has(keyOf(day)));
}

async function transitionOf(
  tx: Tx,
  pupil: PupilDay,
  backdated: boolean,
): Promise<Transition | null> {
  const { studentId, date, issue, causes, marks, closed } = pupil;
  if (issue && causes && isMissing(issue) && goesBeyondMarks({ causes }))
    return afterMarksInSearch({ ...issue, causes }, marks);
  const where = pupil.isSighted && (await readOneWhereabouts(tx, studentId, date));
  const isSettled = !issue || issue.accountedFor;
  if (where && isSettled && date === dayIn(tx.now, pupil.timeZone) && outranksMarks(where, marks)) {
    // `raiseSearches` takes it from here, unless much of the class is absent and a slip is likelier.
    if (!(await holdOf(tx, pupil, tx.now))) return null;
  }
  const explained =
    where && (explainsMarks(where, where.record, marks) || (isSettled && isBeingAwaited(where)));
  return afterMarks(issue, marks, { backdated, closed, explained });
}

async function changeIssues(tx: Tx, changes: Change[], days: ChangedDay[]): Promise<void> {
  const raised = changes.filter(({ transition }) => transition.effect === 'raised');
  // Before any ladder starts, so that its first step already sees the hold.
  const holds = new Map<string, RunningHold | null>();
  for (const { pupil, transition, since } of raised.toSorted((a, b) => +a.since - +b.since)) {
    if (transition.state.kind !== 'mismatch' && !holds.has(keyOf(pupil)))
      holds.set(keyOf(pupil), await holdOf(tx, pupil, since));
  }

  const fresh = changes.flatMap(({ pupil, transition }) => {
    const { issue, issueId: id, schoolId, studentId, enrolmentId, date } = pupil;
    const state = { ...storedState(transition.state), kindSince: tx.now, round: 0 };
    return issue ? [] : { id, schoolId, studentId, enrolmentId, date, ...state };
  });
  if (fresh.length > 0) await tx.em.insertMany(Issue, fresh);
  const issueIds = changes.map(({ pupil }) => pupil.issueId);
  const cases = new Map((await casesOf(tx, issueIds)).map((each) => [each.issue.id, each]));
  const alike = ({ pupil, transition }: Change): string =>
    `${pupil.schoolId} ${pupil.date} ${transition.state.kind}`;
  const raisedTogether = Map.groupBy(raised, alike);

  for (const change of changes) {
    const { pupil, transition, since } = change;
    const issueCase = cases.get(pupil.issueId);
    if (!issueCase) throw new Error(`Issue ${pupil.issueId} went while its class was locked`);
    if (transition.effect === 'raised') {
      const { issue, open } = issueCase;
      const { kind } = transition.state;
      // Issues that open again are not counted yet.
      open[kind] = Math.max(open[kind] ?? 0, raisedTogether.get(alike(change))?.length ?? 0);
      const hold = holds.get(keyOf(pupil));
      const isUntold =
        issue.accountedFor || issue.kind === 'mismatch' || issue.toldFamilyThrough < 0;
      if (hold && isUntold && observedAt(pupil) > hold.coversFrom) issue.heldUntil = hold.endsAt;
      else if (kind === 'missing')
        issue.heldUntil = (await holdForLatecomer(tx, pupil)) ?? issue.heldUntil;
    }
    // "Left for school" says nothing against finding a child who went missing from school.
    if (
      transition.effect === 'raised' ||
      (transition.causes ?? issueCase.issue.causes).includes('marks')
    )
      noteAlarm(issueCase.issue, change);
    await forRequest(days.findLast((day) => covers(day, pupil))?.requestId, () =>
      applyTransition(tx, issueCase, transition, causeOf(pupil), since),
    );
  }
  await tx.em.flush();
}

/** A guardian who marks a child present has said that the child left for school. */
function noteAlarm(issue: Issue, { pupil: { guardian, marks }, transition }: Change): void {
  if (marks.parent !== 'present' && marks.parent !== 'half-day') {
    if (!isMissing(transition.state)) Object.assign(issue, NO_VOICES);
  } else if (guardian && (transition.effect === 'raised' || marks.parent !== issue.parentStatus)) {
    const replied = issue.alarms.find((each) => isSamePerson(each, guardian));
    Object.assign(issue, withAlarm(issue, replied ?? guardian));
  } else if (transition.effect === 'raised') issue.assurances = [];
}

/** A school's mark from an earlier day says nothing of the child until the bell. */
function isMadeAhead({ schoolMarkedAt, timeZone, date }: PupilDay): boolean {
  return dayIn(schoolMarkedAt, timeZone) < date;
}

function observedAt(pupil: PupilDay): Date {
  return isMadeAhead(pupil) ? pupil.bellAt : pupil.schoolMarkedAt;
}

function covers({ classId, date, studentId }: ChangedDay, pupil: PupilDay): boolean {
  const isSameDay = classId === pupil.classId && date === pupil.date;
  return isSameDay && (!studentId || studentId === pupil.studentId);
}

function causeOf({ issue, marks, markers }: PupilDay): Statement {
  const side = issue?.marks.school === marks.school ? 'parent' : 'school';
  const mark = markers[side];
  return mark
    ? { type: 'marked', side, ...mark }
    : { type: 'withdrawn', side, by: null, reason: null };
}
