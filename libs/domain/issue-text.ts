import type { IssueKind } from './comparison.js';
import type { Answer, IssueState } from './issue.js';
import type { Marks, Side, Status } from './marks.js';

/** Who said what. `recordedBy` is the member of staff who took it down from a phone call. */
export type Statement =
  | { type: 'marked'; by: string | null; side: Side; status: Status; reason: string | null }
  | { type: 'unlocked' | 'withdrawn'; by: string | null; side: Side; reason: string | null }
  | { type: 'replied'; by: string; recordedBy?: string; answer: Answer }
  | { type: 'resolved'; by: string; recordedBy?: string; side: Side; resolved: boolean };

/** Stored as facts, not sentences, so that the wording can change. */
export type IssueHappening =
  | Statement
  | { type: 'raised'; kind: IssueKind }
  | { type: 'cleared' | 'held' }
  | { type: 'call-listed'; unreachable: boolean }
  | { type: 'owned'; by: string; on: boolean }
  | { type: 'called'; by: string; whom: string; outcome: CallOutcome }
  | { type: 'note' | 'notice'; by: string; text: string };

export const CALL_OUTCOMES = ['spoke', 'no-answer', 'busy', 'wrong-number'] as const;
export type CallOutcome = (typeof CALL_OUTCOMES)[number];

const CALL_WORDS: Record<CallOutcome, string> = {
  spoke: 'they spoke',
  'no-answer': 'no answer',
  busy: 'the line was busy',
  'wrong-number': 'wrong number',
};

const STATUS_WORDS: Record<Status, string> = {
  present: 'present',
  absent: 'absent',
  'half-day': 'present for half the day',
  holiday: 'on holiday',
  late: 'late',
  leave: 'on leave',
  'on-duty': 'on duty',
};

const RAISED: Record<IssueKind, string> = {
  missing: 'Raised as a missing child.',
  unexplained: 'Raised as an unexplained absence.',
  mismatch: 'Raised as a mismatch between the two marks.',
};

export function describeMarks(name: string, { parent, school }: Marks): string {
  const bySchool = school ? `marked ${name} ${STATUS_WORDS[school]}` : `has not marked ${name}`;
  const byParent = parent ? `marked ${name} ${STATUS_WORDS[parent]}` : 'has sent no word';
  return `The school ${bySchool}; the family ${byParent}.`;
}

export function describeIssue(name: string, issue: IssueState): string {
  const marks = describeMarks(name, issue.marks);
  if (issue.kind !== 'missing') return marks;
  if (issue.accountedFor) return `${name} is accounted for. ${marks}`;
  return `${name} is not accounted for. ${marks}`;
}

export function describeHappening(name: string, happening: IssueHappening): string {
  switch (happening.type) {
    case 'raised':
      return RAISED[happening.kind];
    case 'cleared':
      return `All clear: ${name} is accounted for.`;
    case 'held':
      return 'Messages to the family were held, as much of the class was marked absent at once.';
    case 'call-listed':
      return `Put on the office's call list${happening.unreachable ? ', as no message reaches the family' : ''}.`;
    case 'owned':
      return `${happening.by} is ${happening.on ? '' : 'no longer '}on it.`;
    case 'called':
      return `${happening.by} rang ${happening.whom}: ${CALL_WORDS[happening.outcome]}.`;
    case 'note':
      return `${happening.by} wrote: “${happening.text}”`;
    case 'notice':
      return `${happening.by} wrote to the family: “${happening.text}”`;
    case 'marked': {
      const { by, side, status, reason } = happening;
      const who = by ?? (side === 'school' ? 'The school' : 'The family');
      return `${who} marked ${name} ${STATUS_WORDS[status]}${reason ? ` (${reason})` : ''}.`;
    }
    case 'unlocked':
      return `An admin unlocked the ${happening.side === 'parent' ? 'family' : 'school'}'s mark (${happening.reason ?? ''}).`;
    case 'withdrawn':
      return `${happening.by ?? 'The family'} cancelled the leave note for ${name}.`;
    case 'replied':
      return `${speaker(happening)} said: “${answerText(name, happening.answer)}”.`;
    case 'resolved': {
      const side = happening.side === 'parent' ? "family's" : "school's";
      const flag = happening.resolved ? 'resolved' : 'unresolved';
      return `${speaker(happening)} marked the ${side} side ${flag}.`;
    }
  }
}

/** Who said what. A flag ends an issue only as the second of two. */
export function describeAllClear(name: string, statement: Statement): string {
  const said = describeHappening(name, statement);
  if (statement.type !== 'resolved') return said;
  return `${said} The ${statement.side === 'parent' ? 'school' : 'family'} had already done the same.`;
}

export function answerText(name: string, answer: Answer): string {
  if (answer === 'at-home') return `I know where ${name} is`;
  return answer === 'found' ? `${name} is here` : `${name} left for school`;
}

function speaker({ by, recordedBy }: { by: string; recordedBy?: string }): string {
  return recordedBy ? `${by}, by phone to ${recordedBy},` : by;
}
