import { useMutation } from '@tanstack/react-query';
import { QrCode } from 'lucide-react';
import { lazy, type ReactElement, Suspense, useState } from 'react';
import { toast } from 'sonner';
import { formatDay } from '#domain/days';
import { t } from '#domain/language';
import { ActionButton } from '../../../components/button';
import { Skeleton } from '../../../components/loaded';
import { Notice } from '../../../components/notice';
import { api } from '../../../lib/api';
import { useReply } from '../../../lib/queries';
import { refetchStale } from '../../../lib/query-client';
import { useSchool } from '../settings/queries';

const Slips = lazy(() => import('../families/slips'));

/** Makes or voids one pupil's printed invitation. */
export function PupilSlip({ studentId }: { studentId: string }): ReactElement | null {
  const params = { id: studentId };
  const school = useSchool().data;
  const slip = useReply(['roster', 'slip', studentId], 'GET /students/:id/slip', { params });
  const validUntil = slip.data?.validUntil;
  const [fault, setFault] = useState<string>();
  const outcome = {
    onMutate: () => setFault(undefined),
    onError: (error: Error) => setFault(error.message),
    onSettled: () => refetchStale('roster'),
  };
  const make = useMutation({
    mutationFn: () => api('POST /guardian-invitations/slips', { body: { studentId } }),
    ...outcome,
  });
  const cancel = useMutation({
    mutationFn: () => api('DELETE /students/:id/slip', { params }),
    onSuccess: ({ message }) => {
      make.reset();
      toast.success(message);
    },
    ...outcome,
  });
  if (!school?.approved) return null;

  return (
    <>
      <div className="flex flex-wrap gap-2 *:grow">
        <ActionButton variant="secondary" icon={QrCode} mutation={make}>
          {validUntil ? t('Replace the slip') : t('Make a slip to print')}
        </ActionButton>
        {validUntil && (
          <ActionButton variant="secondary" mutation={cancel}>
            {t('Void the slip')}
          </ActionButton>
        )}
      </div>
      {fault && <Notice tone="danger">{fault}</Notice>}
      {make.data ? (
        <Suspense fallback={<Skeleton rows={2} />}>
          <Slips slips={make.data.items} schoolName={school.name} />
        </Suspense>
      ) : (
        validUntil && (
          <p className="text-sm text-muted">
            {t('A printed slip can be used until {{day}}.', { day: formatDay(validUntil) })}
          </p>
        )
      )}
    </>
  );
}
