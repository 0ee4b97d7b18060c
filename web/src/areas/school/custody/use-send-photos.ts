import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import { api } from '../../../lib/api';
import { fieldErrors, hasCode } from '../../../lib/api-error';
import { shrink } from './shrink';

type Outcome = { photoId: string } | { refusal: string };

export interface Sending {
  outcomes: ReadonlyMap<File, Outcome>;
  /** While a batch is on its way. */
  progress: { done: number; total: number } | null;
  /** What stopped the batch, such as a lost signal. Its other files can be sent again. */
  error: Error | null;
  send: (batch: { file: File; studentId: string }[]) => void;
  stop: () => void;
}

/** Sends pupils' photos one by one, so that each is saved or refused by itself. */
export function useSendPhotos(): Sending {
  const [outcomes, setOutcomes] = useState<Sending['outcomes']>(new Map());
  const isStopped = useRef(false);
  const stop = (): void => void (isStopped.current = true);
  useEffect(() => stop, []);

  const { mutate, isPending, variables, error } = useMutation({
    mutationFn: async (batch: Parameters<Sending['send']>[0]) => {
      isStopped.current = false;
      for (const { file, studentId } of batch) {
        const outcome = await sendOne(file, studentId);
        setOutcomes((earlier) => new Map(earlier).set(file, outcome));
        if (isStopped.current as boolean) return;
      }
    },
  });
  const progress = isPending
    ? { done: variables.filter(({ file }) => outcomes.has(file)).length, total: variables.length }
    : null;
  return { outcomes, progress, error, send: mutate, stop };
}

async function sendOne(chosen: File, id: string): Promise<Outcome> {
  try {
    const file = await shrink(chosen);
    return await api('PUT /students/:id/photo', { params: { id }, form: { file } });
  } catch (error) {
    if (!fieldErrors(error).file && !hasCode(error, 'not-found')) throw error;
    return { refusal: (error as Error).message };
  }
}
