import { skipToken, useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { t } from '#domain/language';
import { problemOf } from '../../../lib/api-error';
import type { UploadWatch } from '../../../lib/http';
import { refetchStale } from '../../../lib/query-client';

const MOST_BYTES = 10 * 1024 * 1024;

export interface FileColumn {
  header: string;
  field: string | null;
}

export interface Counts {
  created: number;
  updated: number;
  unchanged: number;
  preview?: { columns: FileColumn[] };
}

/** The form's fields that every import has. */
interface CommonForm {
  file: File;
  mapping: string;
  answers?: string;
  dryRun: string;
}

export interface Importing<Result> {
  fileName: string | undefined;
  columns: FileColumn[];
  /** The preview or, once saved, what was done. */
  result: Result | undefined;
  error: Error | null;
  stage: 'idle' | 'checking' | 'checked' | 'saving' | 'saved';
  /** How much of the file has been sent, from 0 to 1. */
  progress: number;
  choose: (file: File) => void;
  map: (header: string, field: string | null) => void;
  /** Answers to the questions of a refusal, by their keys. */
  answer: (answers: Record<string, string>) => void;
  /** Set once there are answers. It has the questions asked again. */
  forgetAnswers: (() => void) | undefined;
  retry: () => void;
  save: () => void;
}

/** Previews a file afresh whenever it, its mapping or the options change, and saves just that. */
export function useImport<Result extends Counts, Options>(
  send: (
    form: CommonForm & Options,
    watch: UploadWatch,
    previewed?: NoInfer<Result>,
  ) => Promise<Result>,
  options: Options,
): Importing<Result> {
  const [mapping, setMapping] = useState<Record<string, string | null>>({});
  const [answers, setAnswers] = useState<Record<string, string>>();
  const [known, setKnown] = useState<FileColumn[]>([]);
  const [progress, setProgress] = useState(0);
  const chosen = useMutation({ mutationFn: copyOf });
  const file = chosen.data;

  function upload(sent: File, signal?: AbortSignal, previewed?: Result): Promise<Result> {
    setProgress(0);
    const form = { file: sent, mapping: JSON.stringify(mapping), dryRun: String(!previewed) };
    return send(
      { ...options, ...form, ...(answers && { answers: JSON.stringify(answers) }) },
      { onProgress: setProgress, signal },
      previewed,
    );
  }

  const attempt = JSON.stringify([file && chosen.submittedAt, mapping, answers, options]);
  const preview = useQuery({
    queryKey: ['import', attempt],
    queryFn: file ? ({ signal }) => upload(file, signal) : skipToken,
    retry: false,
    gcTime: 0,
    refetchOnReconnect: false,
    refetchOnWindowFocus: false,
  });
  const saving = useMutation({
    mutationFn: (sent: { file: File; attempt: string; previewed: Result }) =>
      upload(sent.file, undefined, sent.previewed),
    onSuccess: () => refetchStale('roster', 'links'),
    onError(error) {
      if (problemOf(error)?.code === 'changed-meanwhile') void preview.refetch();
    },
  });
  const saved = saving.variables?.attempt === attempt ? saving : undefined;

  // Remembered, so that the mapping stays on screen while the next preview is on its way.
  const latest = preview.data?.preview?.columns ?? problemOf(preview.error)?.columns;
  if (latest && latest !== known) setKnown(latest);

  let stage: Importing<Result>['stage'] = preview.data ? 'checked' : 'idle';
  if (chosen.isPending || preview.isFetching) stage = 'checking';
  if (saved?.isPending) stage = 'saving';
  if (saved?.isSuccess) stage = 'saved';

  return {
    fileName: chosen.variables?.name,
    columns: [...new Map(known.map(({ header, field }) => [header, field]))].map(
      ([header, field]) => ({
        header,
        field: Object.hasOwn(mapping, header) ? (mapping[header] ?? null) : field,
      }),
    ),
    result: saved?.data ?? preview.data,
    error: chosen.error ?? saved?.error ?? preview.error,
    stage,
    progress,
    choose(next) {
      setMapping({});
      setAnswers(undefined);
      setKnown([]);
      chosen.mutate(next);
    },
    map(header, field) {
      const others = Object.entries(mapping).map(
        ([other, its]) => [other, its === field ? null : its] as const,
      );
      setMapping({ ...Object.fromEntries(others), [header]: field });
      setAnswers(undefined);
    },
    answer: (more) => setAnswers({ ...answers, ...more }),
    forgetAnswers: answers && (() => setAnswers(undefined)),
    retry: () => void preview.refetch(),
    save: () => file && preview.data && saving.mutate({ file, attempt, previewed: preview.data }),
  };
}

/** What is saved must be what was previewed, though the file is edited on disk meanwhile. */
async function copyOf(file: File): Promise<File> {
  if (file.size > MOST_BYTES) {
    throw new Error(t('This file is larger than 10 MB. Please split it, and import each part.'));
  }
  return new File([await file.arrayBuffer()], file.name, { type: file.type });
}
