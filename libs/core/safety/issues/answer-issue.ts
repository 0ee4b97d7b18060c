import { type Side, wasSeenAtSchool } from '#domain/marks';
import { isStillLive } from '#domain/safety/answering-time';
import {
  afterReply,
  afterResolving,
  afterTakingBack,
  isMissing,
  SIDE_OF_ANSWER,
  type Transition,
} from '#domain/safety/issue';
import { type Answer, answerText, type Statement } from '#domain/statements';
import { disputeOf, NO_VOICES, withAlarm, withAssurance } from '#domain/safety/voices';
import type { Issue } from '#platform/entities/issues';
import { inLanguage } from '#platform/language';
import type { Tx } from '#platform/sql';
import { goesBeyondMarks } from '#domain/causes';
import { isBeingChecked } from '../../attendance/marks/mark-sql.js';
import { correctMark } from '../../attendance/marks/save-marks.js';
import { applyTransition } from './apply-transition.js';
import { isContradicted } from './contradiction.js';
import { addToTimeline, type IssueCase, stateOf } from './issue-case.js';
import { endSearch, reopenSearch, type Speaker } from './answer-search.js';

// The caller holds the issue's lock, and has checked that the speaker may say this.

export const sideOfSpeaker = ({ voice }: Speaker): Side => (voice ? 'parent' : 'school');

/** Gives false, and changes nothing, if the answer is `not-here` and there is none to take back. */
export async function applyReply(
  tx: Tx,
  issueCase: IssueCase,
  answer: Answer,
  who: Speaker,
): Promise<boolean> {
  const { accountId, voice, ...speaker } = who;
  const side = SIDE_OF_ANSWER[answer];
  const { issue, classId, about } = issueCase;
  const { schoolId, studentId, enrolmentId, date } = issue;
  const beyondMarks = goesBeyondMarks(issue) || undefined;
  const statement = { type: 'replied', answer, ...speaker, beyondMarks } as const;
  if (voice && answer === 'at-home' && (await isContradicted(tx, issueCase, voice, statement)))
    return true;

  if (restsOnSightings(issue)) return replyToSearch(tx, issueCase, who, statement);

  const transition = transitionOf(tx, issueCase, answer);
  if (!transition) return false;
  if (voice) Object.assign(issue, answer === 'at-home' ? NO_VOICES : withAlarm(issue, voice));
  else if (answer === 'not-here') issue.assurances = [];
  const status = transition.state.marks[side];
  if (status) {
    // In English, which `describeReason` words for each reader.
    const said = accountId ? 'Replied' : `${speaker.by} said`;
    const reason = `${said} “${inLanguage('en', () => answerText(about.pupil, answer))}”`;
    const mark = { studentId, enrolmentId, classId, status };
    await correctMark(tx, { schoolId, date, side, accountId }, mark, reason);
  }
  // Agreeing with a mark that staff dispute is no all-clear. It is compared once they have looked.
  const waits = issue.kind === 'mismatch' && (await isMarkDisputed(tx, issue));
  const noted = { state: stateOf(issue), effect: 'noted' } as const;
  await applyTransition(tx, issueCase, waits ? noted : transition, statement);
  return true;
}

/** Sightings raised the search, or ended it. */
export function restsOnSightings(issue: Pick<Issue, 'kind' | 'causes' | 'endedBy'>): boolean {
  return goesBeyondMarks(issue) || (issue.kind === 'missing' && Boolean(issue.endedBy));
}

async function replyToSearch(
  tx: Tx,
  issueCase: IssueCase,
  speaker: Speaker,
  statement: Statement & { type: 'replied' },
): Promise<boolean> {
  const { issue } = issueCase;
  const isSafe = statement.answer === 'at-home' || statement.answer === 'found';
  if (isSafe && !issue.accountedFor) await endSearch(tx, issueCase, speaker, statement);
  else if (!isSafe && !isMissing(issue)) return reopenSearch(tx, issueCase, speaker, statement);
  else {
    // It repeats what stands, which is that side's confirmation if the child is safe.
    if (speaker.voice && !isSafe) Object.assign(issue, withAlarm(issue, speaker.voice));
    const state = { ...stateOf(issue), [`${sideOfSpeaker(speaker)}Resolved`]: isSafe };
    await applyTransition(tx, issueCase, { state, effect: 'noted' }, statement);
  }
  return true;
}

async function isMarkDisputed(tx: Tx, { studentId, date }: Issue): Promise<boolean> {
  const statement = `select where ${isBeingChecked('$1::uuid', '$2::date')}` as const;
  return (await tx.query(statement, [studentId, date])).length > 0;
}

function transitionOf(tx: Tx, { issue, timeZone }: IssueCase, answer: Answer): Transition | null {
  const state = stateOf(issue);
  const isLive = isStillLive(issue, tx.now, timeZone);
  if (answer !== 'not-here') return afterReply(state, answer, !isLive);
  // Said twice, or by two people.
  if (!wasSeenAtSchool(state.marks.school)) return { state, effect: 'noted' };
  const before = issue.accountedFor && isLive && issue.schoolStatusBefore;
  return before ? afterTakingBack(state, before) : null;
}

/** Sets or clears the flag of the speaker's side. */
export async function applyResolved(
  tx: Tx,
  issueCase: IssueCase,
  resolved: boolean,
  speaker: Speaker,
): Promise<void> {
  const { issue, timeZone } = issueCase;
  const { voice, by, recordedBy } = speaker;
  const side = sideOfSpeaker(speaker);
  const statement = { type: 'resolved', resolved, side, by, recordedBy } as const;
  const dispute = isMissing(issue) ? disputeOf(issue) : null;
  // In a dispute the family's flag stays unset, so "unresolved" takes back the speaker's own word.
  if (issue[`${side}Resolved`] === resolved && !(dispute && voice)) return;

  const restsOnFlags = goesBeyondMarks(issue) && issue.accountedFor && !issue.endedBy;
  if (!resolved && restsOnFlags && (await reopenSearch(tx, issueCase, speaker, statement))) return;
  if (voice && !resolved) Object.assign(issue, withAssurance(issue, voice, false));
  else if (voice && (await isContradicted(tx, issueCase, voice, statement))) return;
  const agrees = dispute && !voice && resolved;
  const state = { ...stateOf(issue), ...(agrees && { parentResolved: true }) };
  // Taking back a flag does not undo a sighting.
  const staysEnded = restsOnSightings(issue) || !isStillLive(issue, tx.now, timeZone);
  const transition = afterResolving(state, side, resolved, staysEnded);
  if (transition.effect === 'raised') issue.assurances = [];
  const cause = agrees ? ({ type: 'agreed', by, with: dispute.safe } as const) : statement;
  await applyTransition(tx, issueCase, transition, cause);
}

/** Anyone may take an issue over, but only its owner lets it go. */
export async function setOwner(
  tx: Tx,
  issue: Issue,
  { accountId, name }: { accountId: string; name: string },
  on: boolean,
): Promise<void> {
  if ((issue.ownerId === accountId) === on || issue.accountedFor) return;
  issue.ownerId = on ? accountId : null;
  await addToTimeline(tx, issue, { type: 'owned', by: name, on });
}

/** The office has told the police. Said twice, it is recorded once. */
export async function recordPolice(
  tx: Tx,
  issue: Issue,
  by: string,
  { station, firNo = null }: { station: string; firNo?: string | null },
): Promise<void> {
  if (issue.policeStation === station && issue.firNo === firNo) return;
  Object.assign(issue, { policeStation: station, firNo });
  await addToTimeline(tx, issue, { type: 'police', by, station, firNo });
}
