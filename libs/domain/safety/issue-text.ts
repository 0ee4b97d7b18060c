import type { Evidence } from '../causes.js';
import { describeEvidence } from '../sightings.js';
import type { IssueKind } from '../issue-kinds.js';
import { t } from '../language.js';
import { describeTried, type Tried } from '../messages/receipts.js';
import {
  describeDispute,
  describeMarks,
  describeStatement,
  type Dispute,
  type Statement,
} from '../statements.js';
import type { IssueState } from './issue.js';

/** Stored as facts, not sentences, so that the wording can change. */
export type IssueHappening =
  | Statement
  | { type: 'raised'; kind: IssueKind }
  | { type: 'cleared' | 'held' | 'looking' | 'staff-only' }
  | { type: 'police'; by: string; station: string; firNo: string | null }
  | { type: 'contradicted'; dispute: Dispute }
  | { type: 'call-listed'; unreachable: boolean; tried?: Tried[] }
  /** For a family that was on the call list already. */
  | { type: 'not-reached'; tried: Tried[] }
  /** `text` is null for a picture, a voice note and the like. */
  | { type: 'texted'; by: string; text: string | null }
  | { type: 'owned'; by: string; on: boolean }
  | { type: 'called'; by: string; whom: string; outcome: CallOutcome }
  | { type: 'note' | 'notice'; by: string; text: string };

export const CALL_OUTCOMES = ['spoke', 'no-answer', 'busy', 'wrong-number'] as const;
export type CallOutcome = (typeof CALL_OUTCOMES)[number];

export function describeIssue(name: string, issue: IssueState, evidence: Evidence | null): string {
  const marks = evidence ? describeEvidence(name, evidence) : describeMarks(name, issue.marks);
  if (issue.kind !== 'missing') return marks;
  return issue.accountedFor
    ? t('{{name}} is accounted for. {{marks}}', { name, marks })
    : t('{{name}} is not accounted for. {{marks}}', { name, marks });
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
    case 'looking':
      return t('Staff were given five minutes to look before the family is alerted.');
    case 'staff-only':
      return t('The tap at the gate arrived late, so only staff were alerted.');
    case 'police': {
      const { by, station, firNo } = happening;
      return firNo
        ? t('{{by}} recorded FIR {{firNo}} at {{station}}.', { by, station, firNo })
        : t('{{by}} recorded that the police were told: {{station}}.', { by, station });
    }
    case 'contradicted':
      return describeDispute(name, happening.dispute);
    case 'call-listed':
      return happening.unreachable
        ? [
            t("Put on the office's call list, as no message reaches the family."),
            ...(happening.tried ?? []).map(describeTried),
          ].join(' ')
        : t("Put on the office's call list.");
    case 'not-reached':
      return happening.tried.map(describeTried).join(' ');
    case 'texted': {
      const { by, text } = happening;
      return text === null
        ? t('{{by}} sent a voice note or a file on WhatsApp, which Haazir cannot show.', { by })
        : t('{{by}} wrote on WhatsApp: “{{text}}”', { by, text });
    }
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

function outcomeText(outcome: CallOutcome): string {
  return {
    spoke: t('they spoke'),
    'no-answer': t('no answer'),
    busy: t('the line was busy'),
    'wrong-number': t('wrong number'),
  }[outcome];
}
