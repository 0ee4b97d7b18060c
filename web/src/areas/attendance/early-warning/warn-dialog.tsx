import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import type { Reply } from '#contracts/routes';
import type { Concern } from '#domain/warning-grounds';
import { plural, t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { Button } from '../../../components/button';
import { Dialog } from '../../../components/dialog';
import { Notice } from '../../../components/notice';
import { ParagraphField } from '../../../components/paragraph-field';
import { api } from '../../../lib/api';
import { refetchStale } from '../../../lib/query-client';

type Outcomes = Reply<'POST /attendance-warnings'>['items'];

interface Props {
  pupils: { studentId: string; name: string; concerns: Concern[] }[];
  onClose: (sent: boolean) => void;
}

const namesOf = (pupils: { name: string }[]): string => pupils.map(({ name }) => name).join(', ');

export function WarnDialog({ pupils, onClose }: Props): ReactElement {
  const [text, setText] = useState('');
  const send = useMutation({
    mutationFn: () =>
      api('POST /attendance-warnings', {
        body: { studentIds: pupils.map(({ studentId }) => studentId), text },
      }),
    onSuccess: () => void refetchStale('attendance'),
  });
  const lacksReason = !text.trim() && pupils.some(({ concerns }) => concerns.length === 0);
  if (send.data) return <Sent outcomes={send.data.items} onClose={() => onClose(true)} />;
  return (
    <ActionDialog
      title={t('Send a written warning')}
      description={t(
        "Each family is told the reason, with its own child's days and percentage. The warning is recorded, and cannot be taken back.",
      )}
      action={plural('Send {{count}} warning', 'Send {{count}} warnings', pupils.length)}
      mutation={send}
      blocked={
        lacksReason
          ? t('The figures give no cause for a warning, so please write your reason.')
          : undefined
      }
      onClose={() => onClose(false)}
    >
      <p className="rounded-xl bg-paper p-3 leading-snug font-semibold">
        <span className="line-clamp-4">{namesOf(pupils)}</span>
      </p>
      <ParagraphField
        label={t('Your own words (optional)')}
        hint={pupils.length > 1 ? t('Every family gets these words, so name no pupil.') : undefined}
        value={text}
        onChange={setText}
      />
    </ActionDialog>
  );
}

function Sent({ outcomes, onClose }: { outcomes: Outcomes; onClose: () => void }): ReactElement {
  const unreached = outcomes.filter(({ reach }) => reach === 'nobody');
  const repeated = outcomes.filter((each) => each.repeated && each.reach !== 'nobody');
  const inApp = outcomes.filter((each) => !each.repeated && each.reach === 'in-app');
  const going = outcomes.length - unreached.length - repeated.length - inApp.length;
  return (
    <Dialog
      title={t('Warning recorded')}
      description={t("It shows in each pupil's attendance outlook, for the family too.")}
      onClose={onClose}
    >
      {going > 0 && (
        <Notice tone="good">
          {plural(
            '{{count}} warning is on its way.',
            '{{count}} warnings are on their way.',
            going,
          )}
        </Notice>
      )}
      {inApp.length > 0 && (
        <Notice tone="warn" title={t('In the app only')}>
          {namesOf(inApp)}
        </Notice>
      )}
      {repeated.length > 0 && (
        <Notice tone="neutral" title={t('Already sent today, and not sent again')}>
          {namesOf(repeated)}
        </Notice>
      )}
      {unreached.length > 0 && (
        <Notice tone="warn" title={t('No guardian has an email address or the app')}>
          <p>{namesOf(unreached)}</p>
          <p className="mt-1">{t('Print the warning from the outlook, and send it home.')}</p>
        </Notice>
      )}
      <Button onClick={onClose}>{t('Done')}</Button>
    </Dialog>
  );
}
