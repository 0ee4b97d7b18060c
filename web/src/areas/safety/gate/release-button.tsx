import { useMutation } from '@tanstack/react-query';
import { DoorOpen } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { toast } from 'sonner';
import { t } from '#domain/language';
import { Notice } from '../../../components/notice';
import { SteadyButton } from '../../../components/steady-button';
import { api } from '../../../lib/api';
import { isTransient } from '../../../lib/api-error';
import { refetchStale } from '../../../lib/query-client';
import { newId } from '../../attendance/offline/post-sightings';
import type { Visit } from './use-visit';

interface Props {
  visit: Visit;
  /** The server has changed its word since the check. */
  onStale: () => void;
  onDone: () => void;
}

/** It never goes into the device's queue: a release that waited would not have been checked. */
export function ReleaseButton({ visit: { claim, check }, onStale, onDone }: Props): ReactElement {
  const [id] = useState(newId);
  const { name, collector } = check;
  const release = useMutation({
    mutationFn: () => api('POST /gate/releases', { body: { id, ...claim } }),
    onSuccess() {
      toast.success(t('{{name}} is released', { name }));
      void refetchStale('day');
      onDone();
    },
    onError(error) {
      if (isTransient(error)) return;
      toast.error(t('{{name}} is not released', { name }), { description: error.message });
      onStale();
    },
  });
  return (
    <>
      {release.isError && (
        <Notice tone="warn" title={t('The release may not be recorded')}>
          {t('Keep the child until it is. Press again, or ring the office.')}
        </Notice>
      )}
      <SteadyButton
        icon={DoorOpen}
        className="min-h-14 text-lg"
        busy={release.isPending}
        onClick={() => release.mutate()}
      >
        {collector
          ? t('Release to {{name}}', { name: collector.name ?? t('a guardian') })
          : t('Release to go home alone')}
      </SteadyButton>
    </>
  );
}
