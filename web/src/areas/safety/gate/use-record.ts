import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { useState } from 'react';
import { toast } from 'sonner';
import type { GateCheck } from '#contracts/safety/gate';
import { t } from '#domain/language';
import { refetchStale } from '../../../lib/query-client';
import { newId, type NewSighting, postSightings } from '../../attendance/offline/post-sightings';

/** Records what has happened anyway, so it waits on the device if it must. `done` is said only once it has gone. */
export function useRecord(
  { studentId, name }: GateCheck,
  sighting: Pick<NewSighting, 'kind' | 'to'>,
  done: () => void,
  onClose: () => void,
): UseMutationResult<void, Error, void> {
  const [id] = useState(newId);
  return useMutation({
    async mutationFn() {
      const sightings = [{ id, studentId, ...sighting }];
      const posted = await postSightings({
        title: t('Gate'),
        names: { [studentId]: name },
        sightings,
      });
      if (posted.state === 'refused') throw new Error(posted.reason);
      if (posted.state === 'sent') done();
      else
        toast.warning(t('Nobody has been told yet'), {
          description: t('It goes by itself when there is a signal.'),
        });
      void refetchStale('issues');
      onClose();
    },
  });
}
