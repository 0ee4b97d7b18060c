import { type Cause, goesBeyondMarks } from '../causes.js';
import type { IssueKind } from '../issue-kinds.js';
import { describeDispute, type Dispute } from '../statements.js';
import { stopAdvice } from '../stop-question.js';
import { t } from '../language.js';

interface Facts {
  studentName: string;
  kind: IssueKind;
  causes: Cause[];
  accountedFor: boolean;
  held: boolean;
  checking: boolean;
  dispute: Dispute | null;
}

export interface Standing {
  state: 'safe' | 'checking' | IssueKind;
  title: string;
  /** What the family should do. */
  advice: string;
  /** Introduces the answers, where they are not the first thing to do. */
  otherwise?: string;
}

/** What the page behind a reply link says. */
export function standingOf({
  studentName: name,
  kind,
  causes,
  accountedFor,
  held,
  checking,
  dispute,
}: Facts): Standing {
  const beyondMarks = goesBeyondMarks({ causes });
  if (accountedFor && !checking) {
    return {
      state: 'safe',
      title: t('{{name}} is accounted for', { name }),
      advice: t('The alerts have stopped. There is nothing more you need to do.'),
      otherwise: beyondMarks
        ? t('A mistake? If you do not know where {{name}} is, say so now.', { name })
        : t('Tapped by mistake? If {{name}} should be at school, say so now.', { name }),
    };
  }
  if (held || checking) {
    return {
      state: 'checking',
      title: t('The school is checking'),
      advice: dispute ? describeDispute(name, dispute) : t('There is nothing you need to do yet.'),
      otherwise: t('You can tell the school what you know:'),
    };
  }
  if (kind === 'missing' && beyondMarks && !dispute) {
    return {
      state: kind,
      title: t('{{name}} is not accounted for', { name }),
      advice: t(
        "If you do not know where {{name}} is, ring the school now and keep your phone near. The school's staff have been alerted.",
        { name },
      ),
      otherwise: t('Is {{name}} safe? Only if you are sure, end the alarm:', { name }),
    };
  }
  if (kind === 'missing') {
    return {
      state: kind,
      title: t('{{name}} is not accounted for', { name }),
      advice: dispute
        ? describeDispute(name, dispute)
        : t(
            "If {{name}} left for school and you do not know where they are, ring the school now and keep your phone near. The school's staff have been alerted.",
            { name },
          ),
      otherwise: dispute
        ? t('You can tell the school what you know:')
        : t('Found {{name}}, or tapped by mistake? Only if you are sure, end the alarm:', { name }),
    };
  }
  if (kind === 'unexplained') {
    return {
      state: kind,
      title: t('Do you know where {{name}} is?', { name }),
      advice: beyondMarks
        ? stopAdvice(name)
        : t(
            'Your answer goes to the school. If {{name}} left for school, its staff are alerted at once.',
            { name },
          ),
    };
  }
  return {
    state: kind,
    title: t('The marks for {{name}} differ', { name }),
    advice: t("If the school's mark is the wrong one, please ring the school."),
  };
}

/** A description may open with the sentence that heads the card, in either language's full stop. */
export function withoutTitle(description: string, title: string): string {
  return description.replace(`${title}. `, '').replace(`${title}। `, '');
}
