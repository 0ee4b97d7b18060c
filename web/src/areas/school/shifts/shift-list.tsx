import { Clock, Pencil, Plus, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import type { ClassView } from '#contracts/school/roster';
import type { ShiftView } from '#contracts/school/shifts';
import { t } from '#domain/language';
import { MOST_SHIFTS } from '#domain/school/shifts';
import { ActionDialog } from '../../../components/action-dialog';
import { DialogButton } from '../../../components/dialog-button';
import { Section } from '../../../components/page';
import { api } from '../../../lib/api';
import { useSave } from '../../../lib/mutations';
import { useSession } from '../../../lib/session';
import { formatClock } from '../../../lib/time';
import { describeOff, WEEKDAYS } from '../calendar/wording';
import { classNames } from '../settings/class-names';
import type { SchoolAndClasses } from '../settings/with-school';
import { firstDraft } from './queries';
import { ShiftDialog } from './shift-dialog';

type Props = SchoolAndClasses & { shifts: ShiftView[] };

/** Until there is a shift, only the head's button. */
export function ShiftList({ school, classes, shifts }: Props): ReactElement | null {
  const isHead = useSession().user?.role === 'head';
  const first = firstDraft(school);
  if (shifts.length === 0) {
    return isHead ? (
      <DialogButton variant="secondary" icon={Clock} label={t('Set up shifts and roll calls')}>
        {(close) => <ShiftDialog shift={first} classes={classes} onClose={close} />}
      </DialogButton>
    ) : null;
  }
  const blank = { ...first, name: '', bellTime: '', isFirst: false };
  return (
    <Section card title={t('Shifts and roll calls')}>
      <ul className="flex flex-col gap-3">
        {shifts.map((shift) => (
          <li key={shift.id} className="flex flex-col gap-2 rounded-xl border border-line p-3">
            <ShiftFacts shift={shift} classes={classes} />
            {isHead && (
              <div className="flex flex-wrap gap-2">
                <DialogButton
                  variant="secondary"
                  icon={Pencil}
                  label={t('Edit')}
                  aria-label={t('Edit {{name}}', { name: shift.name })}
                >
                  {(close) => <ShiftDialog shift={shift} classes={classes} onClose={close} />}
                </DialogButton>
                {(!shift.isFirst || shifts.length === 1) && (
                  <DialogButton
                    variant="quiet"
                    icon={Trash2}
                    label={t('Delete')}
                    aria-label={t('Delete {{name}}', { name: shift.name })}
                  >
                    {(close) => <DeleteDialog shift={shift} onClose={close} />}
                  </DialogButton>
                )}
              </div>
            )}
          </li>
        ))}
      </ul>
      {isHead && shifts.length < MOST_SHIFTS && (
        <DialogButton variant="secondary" icon={Plus} label={t('Add a shift')}>
          {(close) => <ShiftDialog shift={blank} classes={classes} onClose={close} />}
        </DialogButton>
      )}
    </Section>
  );
}

function ShiftFacts({ shift, classes }: { shift: ShiftView; classes: ClassView[] }): ReactElement {
  const { name, bellTime, endTime, week, classIds, rollCalls } = shift;
  const days = WEEKDAYS.filter(({ value }) => week.days.includes(value)).map(({ short }) => short);
  const times = [{ name: t('Morning register'), time: bellTime }, ...rollCalls];
  return (
    <>
      <div>
        <div className="flex flex-wrap items-baseline justify-between gap-x-3">
          <h3 className="min-w-0 font-bold">{name}</h3>
          {endTime && (
            <p className="text-muted">
              {t('{{from}} to {{to}}', { from: formatClock(bellTime), to: formatClock(endTime) })}
            </p>
          )}
        </div>
        <p className="text-sm text-muted">
          {[days.join(', '), ...new Set(week.offs.map(describeOff))].join(' · ')}
        </p>
        <p className="text-sm text-muted">
          {classIds.length > 0 ? classNames(classes, classIds).join(', ') : t('No classes yet')}
        </p>
      </div>
      <dl className="divide-y divide-line">
        {times.map(({ name: label, time }) => (
          <div key={time} className="flex justify-between gap-4 py-1.5">
            <dt className="min-w-0">{label}</dt>
            <dd className="shrink-0 font-semibold">{formatClock(time)}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

function DeleteDialog({ shift, onClose }: { shift: ShiftView; onClose: () => void }): ReactElement {
  const { id, name, isFirst } = shift;
  const remove = useSave(
    ['*'],
    () => api('DELETE /shifts/:id', { params: { id } }),
    t('Shift deleted'),
    onClose,
  );
  return (
    <ActionDialog
      title={t('Delete {{name}}?', { name })}
      description={
        isFirst
          ? t('Its roll calls stop. The bell, the week and the rolls already taken are kept.')
          : t('Its classes join the first shift from today. The rolls already taken are kept.')
      }
      action={t('Delete')}
      danger
      mutation={remove}
      onClose={onClose}
    />
  );
}
