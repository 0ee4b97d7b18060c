import { useMutation, type UseMutationResult, useQueryClient } from '@tanstack/react-query';
import { toast } from 'sonner';
import type { Done } from '#contracts/fields';

/** A change of mobile may end links, so everything is fetched again. */
export function useMobileChange<Values = void>(
  change: (values: Values) => Promise<Done>,
  onDone: () => void,
): UseMutationResult<Done, Error, Values> {
  const client = useQueryClient();
  return useMutation({
    mutationFn: change,
    onSuccess: async ({ message }) => {
      await client.invalidateQueries();
      toast.success(message);
      onDone();
    },
  });
}
