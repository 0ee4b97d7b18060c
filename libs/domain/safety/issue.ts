import type { Cause } from '../causes.js';
import { compareMarks } from '../attendance/comparison.js';
import type { IssueKind } from '../issue-kinds.js';
import { type Marks, type Side, type Status, wasSeenAtSchool } from '../marks.js';
import type { Answer } from '../statements.js';

export type FamilyAnswer = 'at-home' | 'left-for-school';

/** `not-here` only takes an answer back. */
type Placing = Exclude<Answer, 'not-here'>;
const PLACINGS: Placing[] = ['at-home', 'left-for-school', 'found'];

export interface IssueState {
  kind: IssueKind;
  /** The marks as last compared. */
  marks: Marks;
  parentResolved: boolean;
  schoolResolved: boolean;
  accountedFor: boolean;
}

export interface Transition {
  state: IssueState;
  /** `raised` starts the kind's ladder, `cleared` sends the all-clear, `noted` sends nothing. */
  effect: 'raised' | 'cleared' | 'noted';
  /** All of the round's, if sightings have changed them. */
  causes?: Cause[];
  /** The sighting that clears it. */
  endedBy?: string;
}

export interface Circumstances {
  /** The marks changed after their day was over. */
  backdated: boolean;
  closed: boolean;
  /** The child has been collected, or was seen after the mark that has her away. */
  explained?: boolean;
}

export const SIDE_OF_ANSWER: Record<Answer, Side> = {
  'at-home': 'parent',
  'left-for-school': 'parent',
  found: 'school',
  'not-here': 'school',
};

export function isFamilyAnswer(answer: Answer): answer is FamilyAnswer {
  return SIDE_OF_ANSWER[answer] === 'parent';
}

export function isMissing(issue: Pick<IssueState, 'kind' | 'accountedFor'>): boolean {
  return issue.kind === 'missing' && !issue.accountedFor;
}

/** Whether the answer ends a search, and so is worth asking about first. */
export function endsSearch(
  issue: Pick<IssueState, 'kind' | 'accountedFor'>,
  answer: Answer,
): boolean {
  return isMissing(issue) && (answer === 'at-home' || answer === 'found');
}

/** What the pupil's marks do to their issue, if they have one; null when nothing changes. */
export function afterMarks(
  issue: IssueState | null,
  marks: Marks,
  when: Circumstances,
): Transition | null {
  if (!issue) {
    const kind = kindToRaise(marks, when);
    return kind && raise(kind, marks);
  }
  if (issue.marks.parent === marks.parent && issue.marks.school === marks.school) return null;
  return rejudge(issue, marks, when);
}

function marksAfterReply(marks: Marks, answer: Placing): Marks {
  if (answer === 'found') return { ...marks, school: 'present' };
  if (answer === 'left-for-school') return { ...marks, parent: 'present' };
  return { ...marks, parent: marks.school === 'half-day' ? 'half-day' : 'absent' };
}

export function afterReply(issue: IssueState, answer: Placing, backdated: boolean): Transition {
  const marks = marksAfterReply(issue.marks, answer);
  // A person's word that the child is unaccounted for outranks a closure.
  const when = { backdated, closed: false };
  if (answer === 'left-for-school') {
    if (isMissing(issue)) return note({ ...issue, marks, parentResolved: false });
    if (kindToRaise(marks, when) === 'missing') return raise('missing', marks);
  } else if (isMissing(issue)) {
    return accountFor(issue, marks, SIDE_OF_ANSWER[answer]);
  }
  const { state, effect } = afterMarks(issue, marks, when) ?? note(issue);
  // Repeating what has already accounted for the child is that side's confirmation.
  const confirms = effect === 'noted' && state.accountedFor;
  return { state: confirms ? withFlag(state, SIDE_OF_ANSWER[answer], true) : state, effect };
}

/** Staff take back their word that the child is at school, and the school's mark is what it was. */
export function afterTakingBack(issue: IssueState, school: Status): Transition {
  const when = { backdated: false, closed: false };
  return afterMarks(issue, { ...issue.marks, school }, when) ?? note(issue);
}

/** One guardian says that all is well, against another's word. Both sides must think again. */
export function afterContradiction(issue: IssueState): Transition {
  return note({ ...issue, parentResolved: false, schoolResolved: false });
}

/** If only the two flags ended a search, taking one back starts it again, unless its day is over. */
export function afterResolving(
  issue: IssueState,
  side: Side,
  resolved: boolean,
  backdated: boolean,
): Transition {
  const state = withFlag(issue, side, resolved);
  const restsOnFlags =
    issue.accountedFor && issue.kind === 'missing' && compareMarks(issue.marks) === 'missing';
  if (!resolved && restsOnFlags && !backdated)
    return { state: { ...state, accountedFor: false }, effect: 'raised' };
  if (!state.parentResolved || !state.schoolResolved) return note(state);
  return {
    state: { ...state, accountedFor: true },
    effect: issue.accountedFor ? 'noted' : 'cleared',
  };
}

/** The replies worth offering: those that change something, and the way back from a wrong tap. */
export function sensibleAnswers(
  issue: IssueState,
  { disputed = false, canTakeBack = false } = {},
): Answer[] {
  const seen = wasSeenAtSchool(issue.marks.school);
  if (issue.accountedFor && seen && canTakeBack) return ['not-here'];
  if (issue.accountedFor) return issue.kind === 'mismatch' || seen ? [] : ['left-for-school'];
  if (isMissing(issue)) return disputed ? PLACINGS : ['at-home', 'found'];
  return PLACINGS.filter((answer) => {
    const marks = marksAfterReply(issue.marks, answer);
    return issue.kind === 'unexplained' || compareMarks(marks) === null;
  });
}

function rejudge(issue: IssueState, marks: Marks, when: Circumstances): Transition {
  if (isMissing(issue)) {
    return wasSeenAtSchool(marks.school)
      ? accountFor(issue, marks, 'school')
      : note({ ...issue, marks });
  }
  const verdict = when.explained ? null : compareMarks(marks);
  if (verdict === null) {
    if (issue.kind === 'missing') return note({ ...issue, marks });
    const state = {
      ...issue,
      marks,
      parentResolved: true,
      schoolResolved: true,
      accountedFor: true,
    };
    return { state, effect: issue.accountedFor ? 'noted' : 'cleared' };
  }
  // A closure stops new issues only; one that is open still follows its marks.
  const kind = kindToRaise(marks, { ...when, closed: when.closed && issue.accountedFor });
  const goesOn = kind === issue.kind && !issue.accountedFor;
  return kind === null || goesOn ? note({ ...issue, marks }) : raise(kind, marks);
}

function kindToRaise(
  marks: Marks,
  { backdated, closed, explained }: Circumstances,
): IssueKind | null {
  const verdict = closed || explained ? null : compareMarks(marks);
  if (!backdated || verdict === null) return verdict;
  return verdict === 'unexplained' ? null : 'mismatch';
}

function accountFor(issue: IssueState, marks: Marks, side: Side): Transition {
  const kind = compareMarks(marks) ?? issue.kind;
  return {
    state: withFlag({ ...issue, kind, marks, accountedFor: true }, side, true),
    effect: 'cleared',
  };
}

function raise(kind: IssueKind, marks: Marks): Transition {
  const state = { kind, marks, parentResolved: false, schoolResolved: false, accountedFor: false };
  return { state, effect: 'raised' };
}

function note(state: IssueState): Transition {
  return { state, effect: 'noted' };
}

function withFlag(issue: IssueState, side: Side, resolved: boolean): IssueState {
  return side === 'parent'
    ? { ...issue, parentResolved: resolved }
    : { ...issue, schoolResolved: resolved };
}
