import type { IssueView } from '#contracts/safety/issues';
import { describeCheckingOn } from '#domain/attendance/checking-text';
import { goesBeyondMarks } from '#domain/causes';
import { t } from '#domain/language';
import { isStopQuestion } from '#domain/stop-question';
import type { FamilyAnswer, IssueState } from '#domain/safety/issue';

// What a call says. These are heard once or twice and never read, so each sentence is short and whole.

/** A key means the same in every call, whichever answers are on offer. */
export const KEYS = { 'at-home': '1', 'left-for-school': '2', heard: '3', sure: '9' } as const;

export function greeting(school: string): string {
  return t('This is an automatic call from {{school}}.', { school });
}

export function newsOf(issue: Pick<IssueState, 'kind' | 'accountedFor'>, name: string): string {
  if (issue.accountedFor)
    return t('{{name}} is accounted for, and the alerts have stopped.', { name });
  if (issue.kind === 'missing')
    return t('{{name}} is not accounted for, and the school is looking.', { name });
  return issue.kind === 'unexplained'
    ? t('{{name}} is absent from school, with no word from home.', { name })
    : t('The two attendance marks for {{name}} differ.', { name });
}

/** During a hold, or while staff disagree, a family hears only that the school is checking. */
export function newsForFamily(view: IssueView): string[] {
  const name = view.studentName;
  if (view.held || view.checking) return [describeCheckingOn(name)];
  const isAsked = isStopQuestion(view) && !view.accountedFor;
  const news = isAsked ? view.description : newsOf(view, name);
  return view.dispute ? [news, t('The guardians disagree, so the search goes on.')] : [news];
}

export function menuOf(view: IssueView, answers: FamilyAnswer[]): string[] {
  const name = view.studentName;
  const choices = {
    'at-home': goesBeyondMarks(view)
      ? t('If {{name}} is with you, or with an adult you have just spoken to, press 1.', { name })
      : t('If you know where {{name}} is, press 1.', { name }),
    'left-for-school': t('If {{name}} left for school, press 2.', { name }),
  };
  return [
    ...answers.map((answer) => choices[answer]),
    view.kind === 'mismatch'
      ? t('To say that you have heard, press 3.')
      : t('If you have heard this, and do not know where {{name}} is, press 3.', { name }),
  ];
}

export function askIfSure(name: string): string {
  return t(
    'This ends the search. Only if you are sure that {{name}} is safe, press 9. If you are not sure, press any other key.',
    { name },
  );
}

/** Digit by digit, or it would be read as so many billions. */
export function schoolNumber(phone: string): string {
  return t("The school's number is {{digits}}.", { digits: phone.split('').join(' ') });
}
