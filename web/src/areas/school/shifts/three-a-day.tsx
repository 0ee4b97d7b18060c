import type { ReactElement } from 'react';
import type { SchoolView } from '#contracts/school/settings';
import type { ShiftView } from '#contracts/school/shifts';
import { t } from '#domain/language';
import { threeADay, usualEnd } from '#domain/school/shifts';
import { Button } from '../../../components/button';
import { Notice } from '../../../components/notice';
import { useAction } from '../../../lib/mutations';
import { useSession } from '../../../lib/session';
import { formatClock } from '../../../lib/time';
import { firstDraft, saveShift } from './queries';

interface Props {
  school: SchoolView;
  shifts: ShiftView[];
}

/** Offers the head of a school in Maharashtra its state's roll calls, for each shift that has none. */
export function ThreeADay({ school, shifts }: Props): ReactElement | null {
  const isHead = useSession().user?.role === 'head';
  const plans = (shifts.length > 0 ? shifts : [firstDraft(school)])
    .filter(({ rollCalls }) => rollCalls.length === 0)
    .map((shift) => {
      const { name, bellTime } = shift;
      const endTime = shift.endTime ?? usualEnd(bellTime);
      return { shift, body: { name, bellTime, endTime, rollCalls: threeADay(bellTime, endTime) } };
    });
  const save = useAction(
    ['*'],
    () => Promise.all(plans.map(({ shift, body }) => saveShift(shift, body))),
    {
      done: t('Roll calls set up'),
      failure: t('It was not saved'),
    },
  );
  if (!isHead || school.state !== 'Maharashtra' || plans.length === 0) return null;
  return (
    <Notice
      tone="info"
      title={t('Maharashtra asks for three roll calls a day')}
      action={
        <Button busy={save.isPending} onClick={() => save.mutate()}>
          {t('Use three a day')}
        </Button>
      }
    >
      {plans.map(({ body: { name, bellTime, rollCalls } }) => (
        <ul key={name} aria-label={name} className="my-1.5">
          {shifts.length > 1 && <li className="font-semibold">{name}</li>}
          {[{ name: t('Morning register'), time: bellTime }, ...rollCalls].map((each) => (
            <li key={each.name}>
              {each.name}, {formatClock(each.time)}
            </li>
          ))}
        </ul>
      ))}
      <p>{t('You can change the times afterwards.')}</p>
    </Notice>
  );
}
