import { useMutation } from '@tanstack/react-query';
import { Siren } from 'lucide-react';
import type { MouseEvent, ReactElement } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { Dialog } from '../../../components/dialog';
import { DialogButton } from '../../../components/dialog-button';
import { Notice } from '../../../components/notice';
import { api } from '../../../lib/api';
import { refetchStale } from '../../../lib/query-client';
import { useManagesSchool } from '../../school/settings/queries';
import { MUSTERS_PATH, useRunningMuster } from './running';
import { MUSTER_PATH } from '../../../lib/paths';

/** For the head and the office. Anyone else sees nothing. */
export function StartMuster({ label = t('Muster') }: { label?: string }): ReactElement | null {
  if (!useManagesSchool()) return null;
  return (
    <DialogButton variant="secondary" icon={Siren} label={label}>
      {(close) => <StartDialog onClose={close} />}
    </DialogButton>
  );
}

function StartDialog({ onClose }: { onClose: () => void }): ReactElement {
  const navigate = useNavigate();
  const running = useRunningMuster().data;
  const isDrillOn = running?.isDrill && !running.isLeftRunning;
  const start = useMutation({
    mutationFn: (isDrill: boolean) => api('POST /musters', { body: { isDrill } }),
    onSuccess: async () => {
      await navigate(MUSTER_PATH);
      await refetchStale('muster');
      onClose();
    },
  });
  const starts = (isDrill: boolean) => ({
    busy: start.isPending && start.variables === isDrill,
    disabled: start.isPending,
    // The second half of a double tap on the button that opened this must sound no alarm.
    onClick: ({ detail: taps }: MouseEvent) => taps < 2 && start.mutate(isDrill),
  });

  return (
    <Dialog
      title={t('Start a muster?')}
      description={t(
        'Every staff screen sounds at once, and all staff are asked to count the children. Families get no message, unless a child is reported missing.',
      )}
      onClose={onClose}
    >
      {start.error && (
        <Notice tone="danger" title={t('The muster may not have started')}>
          {start.error.message}
        </Notice>
      )}
      {isDrillOn ? (
        <Notice tone="warn">{t('A real muster ends the DRILL, and counts afresh.')}</Notice>
      ) : (
        <Button variant="accent" {...starts(true)}>
          {t('Start a DRILL')}
        </Button>
      )}
      <Button variant="danger" icon={Siren} {...starts(false)}>
        {t('Start a real muster')}
      </Button>
      <Link to={MUSTERS_PATH} className="link flex min-h-11 items-center self-center">
        {t('Past musters')}
      </Link>
    </Dialog>
  );
}
