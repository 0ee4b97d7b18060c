import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { toast } from 'sonner';
import { refetchStale } from './query-client';

type Stale = Parameters<typeof refetchStale>;

/** A mutation's `onError`, which gives the reason in a toast under that title. */
export function toastFailure(title: string): (error: Error) => void {
  return (error) => void toast.error(title, { description: error.message });
}

/** Stays pending until the screen shows what was saved, and then says `done` in a toast. */
export function useSave<Values = void>(
  stale: Stale,
  save: (values: Values) => Promise<unknown>,
  done: string,
  onDone?: (values: Values) => void,
): UseMutationResult<unknown, Error, Values> {
  return useMutation({
    mutationFn: save,
    onSuccess: async (_, values) => {
      await refetchStale(...stale);
      toast.success(done);
      onDone?.(values);
    },
  });
}

/**
 * For what a colleague may have done first, so it fetches again after a refusal too.
 * `done` and `failure` are the titles of toasts.
 */
export function useAction<Values = void>(
  stale: Stale,
  act: (values: Values) => Promise<unknown>,
  { done, failure, onDone }: { done?: string; failure?: string; onDone?: () => void },
): UseMutationResult<unknown, Error, Values> {
  return useMutation({
    mutationFn: act,
    onSuccess: () => {
      if (done) toast.success(done);
      onDone?.();
    },
    onError: failure ? toastFailure(failure) : undefined,
    onSettled: () => refetchStale(...stale),
  });
}
