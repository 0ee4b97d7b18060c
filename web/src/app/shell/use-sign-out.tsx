import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { toast } from 'sonner';
import { t } from '#domain/language';
import { lazyDialog } from '../../components/lazy-dialog';
import { toastFailure } from '../../lib/mutations';
import { signOut, useSession } from '../../lib/session';
import { countDrafts } from '../../areas/results/exams/stored-drafts';
import { removeUnsent } from '../../areas/attendance/offline/device';
import { isOwed, isWithinReach, useAllUnsent } from '../../areas/attendance/offline/unsent';

const SignOutDialog = lazyDialog(() => import('./sign-out-dialog'));

/** `leave` signs out or, if that would lose an unsent entry or exam marks, puts `question` first. */
export function useSignOut(): { leave: () => void; question: ReactNode } {
  const { user } = useSession();
  const own = useAllUnsent().filter((each) => isWithinReach(user, each));
  const owed = own.filter(isOwed);
  const [asking, setAsking] = useState(false);
  const { mutate, isPending } = useMutation({
    mutationFn: async () => {
      if (own.length > 0) await removeUnsent(own);
      await signOut();
    },
    onSuccess: () => toast.dismiss(),
    onError: toastFailure(t('You are still signed in')),
  });
  const wouldLose = (): boolean => owed.length + countDrafts() > 0;
  // The entry went while the question was open.
  if (asking && !wouldLose()) setAsking(false);
  return {
    leave: () => (wouldLose() ? setAsking(true) : mutate()),
    question: asking && (
      <SignOutDialog
        owed={owed}
        drafts={countDrafts()}
        busy={isPending}
        onSignOut={() => mutate()}
        onClose={() => setAsking(false)}
      />
    ),
  };
}
