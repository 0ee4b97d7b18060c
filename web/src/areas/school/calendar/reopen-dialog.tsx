import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { toast } from 'sonner';
import type { ClosureView } from '#contracts/school/settings';
import { addDays, formatSpan } from '#domain/days';
import { t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { Button } from '../../../components/button';
import { Dialog } from '../../../components/dialog';
import { Notice } from '../../../components/notice';
import { Tabs } from '../../../components/tabs';
import { api } from '../../../lib/api';
import { refetchStale } from '../../../lib/query-client';
import { parseDay } from '../../../lib/time';
import { DayField } from './day-fields';
import { NotReached } from './not-reached';

const WAYS = [
  { value: 'shorten', label: t('Reopen early') },
  { value: 'cancel', label: t('Cancel it all') },
] as const;

interface Props {
  closure: ClosureView;
  today: string;
  onClose: () => void;
}

/** Shortens a closure or cancels it. One that has begun opens on shortening, which keeps its past. */
export function ReopenDialog({ closure, today, onClose }: Props): ReactElement {
  const { id, name, from, to } = closure;
  const second = addDays(from, 1);
  const isRunning = from < today && today <= to;
  const [way, setWay] = useState<'shorten' | 'cancel'>(isRunning ? 'shorten' : 'cancel');
  const [firstOpen, setFirstOpen] = useState(isRunning ? today : second);
  const shortens = way === 'shorten';
  const reopen = useMutation({
    mutationFn: () =>
      shortens
        ? api('PATCH /calendar/closures/:id', {
            params: { id },
            body: { to: addDays(firstOpen, -1) },
          })
        : api('DELETE /calendar/closures/:id', { params: { id }, query: { pastDays: 'reopen' } }),
    onSuccess: ({ message, notReached }) => {
      toast.success(message);
      if (notReached.length === 0) onClose();
    },
    onSettled: () => refetchStale('school', 'attendance'),
  });

  if (reopen.data?.notReached.length) {
    return (
      <Dialog
        title={t('Who was told')}
        description={t('That school is open after all')}
        onClose={onClose}
      >
        <NotReached pupils={reopen.data.notReached} />
        <Button variant="secondary" className="sm:self-end" onClick={onClose}>
          {t('Done')}
        </Button>
      </Dialog>
    );
  }

  const isValid = !shortens || (parseDay(firstOpen) && from < firstOpen && firstOpen <= to);
  const span = formatSpan({ from: shortens && isValid ? firstOpen : from, to });
  return (
    <ActionDialog
      title={shortens ? t('Shorten {{name}}?', { name }) : t('Cancel {{name}}?', { name })}
      description={t('Closed {{span}}', { span: formatSpan(closure) })}
      action={shortens ? t('Shorten closure') : t('Cancel closure')}
      danger={!shortens}
      mutation={reopen}
      blocked={isValid ? undefined : t('Choose a day of the closure, after its first.')}
      onClose={onClose}
    >
      {from < to && <Tabs label={t('How')} tabs={WAYS} value={way} onChange={setWay} />}
      {shortens && (
        <DayField
          label={t('Open again from')}
          value={firstOpen}
          min={second}
          onChange={setFirstOpen}
        />
      )}
      {isValid && (
        <Notice tone={(shortens ? firstOpen : from) < today ? 'warn' : 'neutral'}>
          {to >= today
            ? t(
                'Registers {{span}} will count again. Parents who had a notice of it will be told.',
                { span },
              )
            : t('Registers {{span}} will count again.', { span })}
        </Notice>
      )}
    </ActionDialog>
  );
}
