import type { ShiftDetails, ShiftView } from '#contracts/school/shifts';
import { t } from '#domain/language';
import { fieldProblem } from '../../http/problem.js';

const same = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

/** `own` is the shift as it is, unless it is new. */
export function checkShift(
  { name, bellTime, endTime, rollCalls }: ShiftDetails,
  own: ShiftView | undefined,
  otherNames: string[],
): void {
  if (otherNames.some((other) => same(other, name)))
    throw fieldProblem(
      'duplicate',
      'name',
      t('There is already a shift called {{name}}', { name }),
    );
  if (endTime <= bellTime) throw invalid('endTime', t('The day must end after the bell'));
  if (!rollCalls) {
    checkHours({ bellTime, endTime, rollCalls: own?.rollCalls ?? [] });
    return;
  }

  for (const [index, each] of rollCalls.entries()) {
    const field = `rollCalls.${index}`;
    const earlier = rollCalls.slice(0, index);
    const isKnown = own?.rollCalls.some(({ id }) => id === each.id);
    if (each.id && (!isKnown || earlier.some(({ id }) => id === each.id)))
      throw invalid(`${field}.id`, t('must name a roll call of this shift, once'));
    if (earlier.some((other) => same(other.name, each.name)))
      throw invalid(`${field}.name`, t('Another roll call has this name'));
    if (each.time <= bellTime || each.time > endTime)
      throw invalid(`${field}.time`, t('A roll call must be after the bell, and by the day’s end'));
    if (earlier.some(({ time }) => time === each.time))
      throw invalid(`${field}.time`, t('Another roll call is at this time'));
    if (each.isHomeTime && earlier.some(({ isHomeTime }) => isHomeTime))
      throw invalid(`${field}.isHomeTime`, t('Only one roll call can be the home-time roll'));
  }
  const home = rollCalls.find(({ isHomeTime }) => isHomeTime);
  const after = rollCalls.findIndex(({ time }) => home && time > home.time);
  if (after >= 0)
    throw invalid(`rollCalls.${after}.time`, t('No roll call can come after the home-time roll'));
}

/** For a bell or an end that changes while the roll calls stay. */
export function checkHours({
  bellTime,
  endTime,
  rollCalls,
}: Pick<ShiftView, 'bellTime' | 'endTime' | 'rollCalls'>): void {
  if (endTime && endTime <= bellTime)
    throw invalid(
      'bellTime',
      t('The bell must ring before the day ends, at {{endTime}}', { endTime }),
    );
  for (const { name, time } of rollCalls) {
    const outside = t('That leaves “{{name}}”, at {{time}}, outside the day', { name, time });
    if (time <= bellTime) throw invalid('bellTime', outside);
    if (endTime && time > endTime) throw invalid('endTime', outside);
  }
}

function invalid(field: string, message: string): Error {
  return fieldProblem('invalid-input', field, message);
}
