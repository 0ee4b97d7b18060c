import type { IssueKind } from '../issue-kinds.js';
import type { Answer, IssueState } from './issue.js';
import { t } from '../language.js';
import type { Marks, Side, Status } from '../marks.js';
import type { Dispute } from './voices.js';
import { statusPhrase } from '../status-word.js';

/** Who said what. `recordedBy` is the member of staff who took it down from a phone call. */
export type Statement =
  | { type: 'marked'; by: string | null; side: Side; status: Status; reason: string | null }
  | {
      type: 'unlocked' | 'withdrawn' | 'lifted' | 'disputed';
      by: string | null;
      side: Side;
      reason: string | null;
    }
  | { type: 'replied'; by: string; recordedBy?: string; answer: Answer }
  | { type: 'resolved'; by: string; recordedBy?: string; side: Side; resolved: boolean }
  | { type: 'agreed'; by: string; with: string[] };

/** Stored as facts, not sentences, so that the wording can change. */
export type IssueHappening =
  | Statement
  | { type: 'raised'; kind: IssueKind }
  | { type: 'cleared' | 'held' }
  | { type: 'contradicted'; dispute: Dispute }
  | { type: 'call-listed'; unreachable: boolean }
  | { type: 'owned'; by: string; on: boolean }
  | { type: 'called'; by: string; whom: string; outcome: CallOutcome }
  | { type: 'note' | 'notice'; by: string; text: string };

export const CALL_OUTCOMES = ['spoke', 'no-answer', 'busy', 'wrong-number'] as const;
export type CallOutcome = (typeof CALL_OUTCOMES)[number];

export function describeMarks(name: string, { parent, school }: Marks): string {
  const bySchool = school
    ? t('The school marked {{name}} {{status}}', { name, status: statusPhrase(school) })
    : t('The school has not marked {{name}}', { name });
  const byParent = parent
    ? t('the family marked {{name}} {{status}}.', { name, status: statusPhrase(parent) })
    : t('the family has sent no word.');
  return `${bySchool}; ${byParent}`;
}

export function describeIssue(name: string, issue: IssueState): string {
  const marks = describeMarks(name, issue.marks);
  if (issue.kind !== 'missing') return marks;
  return issue.accountedFor
    ? t('{{name}} is accounted for. {{marks}}', { name, marks })
    : t('{{name}} is not accounted for. {{marks}}', { name, marks });
}

export function describeDispute(name: string, { safe, worried }: Dispute): string {
  return t(
    '{{safe}} said that all is well, but {{worried}} said that {{name}} left for school. The search goes on until {{worried}} or the school agrees.',
    { name, safe: safe.join(', '), worried: worried.join(', ') },
  );
}

export function describeHappening(name: string, happening: IssueHappening): string {
  switch (happening.type) {
    case 'raised':
      return {
        missing: t('Raised as a missing child.'),
        unexplained: t('Raised as an unexplained absence.'),
        mismatch: t('Raised as a mismatch between the two marks.'),
      }[happening.kind];
    case 'cleared':
      return t('All clear: {{name}} is accounted for.', { name });
    case 'held':
      return t('Messages to the family were held, as much of the class was marked absent at once.');
    case 'contradicted':
      return describeDispute(name, happening.dispute);
    case 'call-listed':
      return happening.unreachable
        ? t("Put on the office's call list, as no message reaches the family.")
        : t("Put on the office's call list.");
    case 'owned': {
      const { by, on } = happening;
      return on ? t('{{by}} is on it.', { by }) : t('{{by}} is no longer on it.', { by });
    }
    case 'called': {
      const { by, whom, outcome } = happening;
      return t('{{by}} rang {{whom}}: {{outcome}}.', { by, whom, outcome: outcomeText(outcome) });
    }
    case 'note':
      return t('{{by}} wrote: “{{text}}”', happening);
    case 'notice':
      return t('{{by}} wrote to the family: “{{text}}”', happening);
    default:
      return describeStatement(name, happening);
  }
}

function describeStatement(name: string, statement: Statement): string {
  switch (statement.type) {
    case 'marked': {
      const { side, status, reason } = statement;
      const by = statement.by ?? (side === 'school' ? t('The school') : t('The family'));
      return t('{{by}} marked {{name}} {{status}}{{why}}.', {
        by,
        name,
        status: statusPhrase(status),
        why: reason ? ` (${reason})` : '',
      });
    }
    case 'unlocked': {
      const reason = statement.reason ?? '';
      return statement.side === 'parent'
        ? t("An admin unlocked the family's mark ({{reason}}).", { reason })
        : t("An admin unlocked the school's mark ({{reason}}).", { reason });
    }
    case 'lifted':
      return t('The planned leave of {{name}} was lifted.', { name });
    case 'disputed':
      return t('{{by}} did not see {{name}} in class, and the office was asked to look.', {
        by: statement.by ?? t('The school'),
        name,
      });
    case 'withdrawn':
      return t('{{by}} cancelled the leave note for {{name}}.', {
        by: statement.by ?? t('The family'),
        name,
      });
    case 'replied':
      return t('{{by}} said: “{{answer}}”.', {
        by: speaker(statement),
        answer: answerText(name, statement.answer),
      });
    case 'agreed':
      return t('{{by}} agreed with {{whom}} that {{name}} is safe.', {
        by: statement.by,
        whom: statement.with.join(', '),
        name,
      });
    case 'resolved': {
      const values = {
        by: speaker(statement),
        side: statement.side === 'parent' ? t("the family's side") : t("the school's side"),
      };
      return statement.resolved
        ? t('{{by}} marked {{side}} resolved.', values)
        : t('{{by}} marked {{side}} unresolved.', values);
    }
  }
}

/** Who said what. A flag ends an issue only as the second of two. */
export function describeAllClear(name: string, statement: Statement): string {
  const said = describeStatement(name, statement);
  if (statement.type !== 'resolved') return said;
  return statement.side === 'parent'
    ? t('{{said}} The school had already done the same.', { said })
    : t('{{said}} The family had already done the same.', { said });
}

export function answerText(name: string, answer: Answer): string {
  if (answer === 'at-home') return t('I know where {{name}} is', { name });
  if (answer === 'not-here') return t('{{name}} is not here after all', { name });
  return answer === 'found'
    ? t('{{name}} is here', { name })
    : t('{{name}} left for school', { name });
}

export function outcomeText(outcome: CallOutcome): string {
  return {
    spoke: t('they spoke'),
    'no-answer': t('no answer'),
    busy: t('the line was busy'),
    'wrong-number': t('wrong number'),
  }[outcome];
}

function speaker({ by, recordedBy }: { by: string; recordedBy?: string }): string {
  return recordedBy ? t('{{by}}, by phone to {{recordedBy}},', { by, recordedBy }) : by;
}
