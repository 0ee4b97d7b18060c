import { type ReactElement, useState } from 'react';
import type { PassView } from '#contracts/safety/passes';
import { t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { DialogButton } from '../../../components/dialog-button';
import { TextField } from '../../../components/field';
import { Loaded } from '../../../components/loaded';
import { Section } from '../../../components/page';
import { SteadyButton } from '../../../components/steady-button';
import { api } from '../../../lib/api';
import { useAction } from '../../../lib/mutations';
import { useList } from '../../../lib/queries';
import { CancelButton } from '../passes/cancel-button';
import { collectedBy, PassState, spaced, whenOf } from '../passes/pass-state';

interface Props {
  show: 'asked' | 'answered';
  today: string | undefined;
}

export function OfficePasses({ show, today = '' }: Props): ReactElement | null {
  const query = useList(['gate', 'office'], 'GET /passes');
  const list = (passes: PassView[]): ReactElement => (
    <ul className="-my-2 divide-y divide-line">
      {passes.map((pass) => (
        <PassLine key={pass.id} pass={pass} today={today} />
      ))}
    </ul>
  );
  if (show === 'asked') {
    const asked = query.data?.filter(({ status }) => status === 'asked') ?? [];
    return asked.length > 0 ? (
      <Section card title={t('Requests for a pass')}>
        {list(asked)}
      </Section>
    ) : null;
  }
  return (
    <Section card title={t('Gate passes')}>
      <Loaded query={query} failure={t('The passes could not be loaded')} rows={1}>
        {(all) => {
          const passes = all.filter(({ status }) => status === 'approved' || status === 'void');
          return passes.length > 0 ? (
            list(passes)
          ) : (
            <p className="leading-snug text-muted">
              {t('None to come. To write one, find the pupil.')}
            </p>
          );
        }}
      </Loaded>
    </Section>
  );
}

function PassLine({ pass, today }: { pass: PassView; today: string }): ReactElement {
  const { id, studentName: name, status, code } = pass;
  const approve = useAction(['gate'], () => api('POST /passes/:id/approve', { params: { id } }), {
    done: t('Pass approved for {{name}}', { name }),
    failure: t('The pass was not approved'),
  });
  return (
    <li className="flex flex-wrap items-center justify-between gap-x-4 gap-y-1 py-2.5">
      <div className="min-w-0 leading-snug">
        <p className="font-semibold">
          {name} <span className="font-normal text-muted">· {pass.className}</span>
        </p>
        <p>
          {whenOf(pass, today)} · {collectedBy(pass.collectorName)}
        </p>
        <p className="text-sm text-muted">
          {pass.askedBy}: {pass.reason}
        </p>
      </div>
      {status === 'asked' && (
        <div className="mt-1 grid grid-cols-2 gap-2 max-sm:w-full">
          <DialogButton variant="secondary" label={t('Decline')}>
            {(close) => <DeclineDialog pass={pass} onClose={close} />}
          </DialogButton>
          <SteadyButton busy={approve.isPending} onClick={() => approve.mutate()}>
            {t('Approve')}
          </SteadyButton>
        </div>
      )}
      {status === 'void' && <PassState status={status} />}
      {code && (
        <div className="flex w-full items-center justify-between gap-3 *:last:-mr-4">
          <p className="font-semibold tabular-nums">{t('Code {{code}}', { code: spaced(code) })}</p>
          <CancelButton pass={pass} />
        </div>
      )}
    </li>
  );
}

function DeclineDialog({ pass, onClose }: { pass: PassView; onClose: () => void }): ReactElement {
  const [reason, setReason] = useState('');
  const decline = useAction(
    ['gate'],
    () => api('POST /passes/:id/decline', { params: { id: pass.id }, body: { reason } }),
    {
      done: t('The pass is declined'),
      failure: t('The pass was not declined'),
      onDone: onClose,
    },
  );
  return (
    <ActionDialog
      title={t('Decline the pass for {{name}}?', { name: pass.studentName })}
      description={t('{{name}} is told, and gets no code.', { name: pass.askedBy })}
      action={t('Decline the pass')}
      mutation={decline}
      onClose={onClose}
    >
      <TextField
        label={t('Reason')}
        hint={t('Optional. The family reads it.')}
        maxLength={200}
        value={reason}
        onChange={setReason}
      />
    </ActionDialog>
  );
}
