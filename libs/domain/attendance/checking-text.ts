import { t } from '../language.js';

/** What a family reads during a hold, in place of the two marks. */
export function describeChecking(name: string): string {
  return t(
    "Much of {{name}}'s class was marked absent at once, which is usually a late bus or a slip in the register. You will hear within a few minutes if {{name}} is not there.",
    { name },
  );
}

/** What a family reads while staff disagree about the school's mark. */
export function describeDoubt(name: string): string {
  return t(
    'Two members of staff have marked {{name}} differently. The office has been asked to look.',
    { name },
  );
}

/** What a family reads while staff look for a child who was not at a roll call. */
export function describeLooking(name: string): string {
  return t(
    '{{name}} was not counted just now, so the school is checking the toilets and the library. You will hear within five minutes if {{name}} is not found.',
    { name },
  );
}

/** The same, where the doubt comes from the gate or a bus, and no time can be promised. */
export function describeCheckingOn(name: string): string {
  return t('The school is checking on {{name}}. There is nothing you need to do yet.', { name });
}
