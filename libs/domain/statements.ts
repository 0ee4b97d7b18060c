import { describeReason } from './mark-reasons.js';
import { describeSighting, type SightingWords } from './sightings.js';
import { t } from './language.js';
import type { Marks, Side, Status } from './marks.js';
import { statusPhrase } from './status-word.js';

// What people say about where a child is, and its wording in both messages and timelines.

export const ANSWERS = ['at-home', 'left-for-school', 'found', 'not-here'] as const;
export type Answer = (typeof ANSWERS)[number];

/** Who said what. `recordedBy` is the member of staff who took it down from a phone call. */
export type Statement =
  | { type: 'marked'; by: string | null; side: Side; status: Status; reason: string | null }
  | {
      type: 'unlocked' | 'withdrawn' | 'lifted' | 'disputed';
      by: string | null;
      side: Side;
      reason: string | null;
    }
  | { type: 'replied'; by: string; recordedBy?: string; answer: Answer; beyondMarks?: boolean }
  | ({ type: 'sighted' } & SightingWords)
  | { type: 'resolved'; by: string; recordedBy?: string; side: Side; resolved: boolean }
  | { type: 'agreed'; by: string; with: string[] }
  | { type: 'stop-voided'; by: string };

/** The names on each side of a contradiction. */
export interface Dispute {
  safe: string[];
  worried: string[];
}

export function describeMarks(name: string, { parent, school }: Marks): string {
  const bySchool = school
    ? t('The school marked {{name}} {{status}}', { name, status: statusPhrase(school) })
    : t('The school has not marked {{name}}', { name });
  const byParent = parent
    ? t('the family marked {{name}} {{status}}.', { name, status: statusPhrase(parent) })
    : t('the family has sent no word.');
  return `${bySchool}; ${byParent}`;
}

export function describeDispute(name: string, { safe, worried }: Dispute): string {
  return t(
    '{{safe}} said that all is well, but {{worried}} said that {{name}} left for school. The search goes on until {{worried}} or the school agrees.',
    { name, safe: safe.join(', '), worried: worried.join(', ') },
  );
}

export function describeStatement(name: string, statement: Statement): string {
  switch (statement.type) {
    case 'marked': {
      const { side, status, reason } = statement;
      const by = statement.by ?? (side === 'school' ? t('The school') : t('The family'));
      return t('{{by}} marked {{name}} {{status}}{{why}}.', {
        by,
        name,
        status: statusPhrase(status),
        why: reason ? ` (${describeReason(reason)})` : '',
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
        answer: answerText(name, statement.answer, statement.beyondMarks),
      });
    case 'sighted':
      return describeSighting(name, statement);
    case 'stop-voided':
      return t('{{by}} took back the record that {{name}} was not at the stop.', {
        by: statement.by,
        name,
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

/** Answers are worded differently where the search goes beyond the marks. */
export function answerText(name: string, answer: Answer, beyondMarks = false): string {
  if (beyondMarks && answer === 'at-home')
    return t('{{name}} is with me, or with an adult I have just spoken to', { name });
  if (beyondMarks && answer === 'left-for-school')
    return t('I do not know where {{name}} is', { name });
  if (beyondMarks && answer === 'not-here') return t('{{name}} is still missing', { name });
  if (answer === 'at-home') return t('I know where {{name}} is', { name });
  if (answer === 'not-here') return t('{{name}} is not here after all', { name });
  return answer === 'found'
    ? t('{{name}} is here', { name })
    : t('{{name}} left for school', { name });
}

/**
 * What a guardian is asked before their answer ends a search. With `calm`, they have been told only
 * that the school is checking, so it must not speak of a search.
 */
export function describeSureness(
  name: string,
  { beyondMarks, calm }: { beyondMarks?: boolean; calm?: boolean },
): { question: string; effect: string; no: string } {
  const question = beyondMarks
    ? t('Is {{name}} with you, or with an adult you have just spoken to?', { name })
    : t('Are you sure where {{name}} is?', { name });
  if (!calm) {
    const effect = t(
      'This ends the search, unless another guardian has said otherwise. You can take it back.',
    );
    return { question, effect, no: t('Not sure, keep looking') };
  }
  const effect = beyondMarks
    ? t(
        'This tells the school that {{name}} has left, and is in your care. You can take it back.',
        { name },
      )
    : t('This tells the school not to expect {{name}}. You can take it back.', { name });
  return { question, effect, no: t('Go back') };
}

function speaker({ by, recordedBy }: { by: string; recordedBy?: string }): string {
  return recordedBy ? t('{{by}}, by phone to {{recordedBy}},', { by, recordedBy }) : by;
}
