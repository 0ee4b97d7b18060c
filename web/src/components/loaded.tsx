import { RefreshCw } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { t } from '#domain/language';
import { hasCode, isTransient } from '../lib/api-error';
import { Button } from './button';
import { Notice } from './notice';

interface Props<Data> {
  query: {
    data: Data | undefined;
    error: Error | null;
    refetch: () => unknown;
    errorUpdateCount?: number;
    failureReason?: Error | null;
  };
  /** The title of the error state. */
  failure: string;
  rows?: number;
  children: (data: Data) => ReactNode;
}

/** A query's loading and error states. Data already shown stays through a network failure. */
export function Loaded<Data>({ query, failure, rows, children }: Props<Data>): ReactNode {
  const { data } = query;
  // Each poll clears the error of a query with no data, which with no signal would look as if it loaded for ever.
  const failsAgain = data === undefined && query.errorUpdateCount ? query.failureReason : null;
  const error = query.error ?? failsAgain ?? null;
  if (data !== undefined && isTransient(error)) return children(data);
  if (!error) return <Skeleton rows={rows} />;
  const retry = (
    <Button variant="secondary" icon={RefreshCw} onClick={() => void query.refetch()}>
      {t('Try again')}
    </Button>
  );
  return (
    <Notice tone="danger" title={failure} action={hasCode(error, 'not-found') ? undefined : retry}>
      {error.message}
    </Notice>
  );
}

export function Skeleton({ rows = 3 }: { rows?: number }): ReactElement {
  return (
    <div role="status" aria-label={t('Loading')} className="flex animate-pulse flex-col gap-3">
      {Array.from({ length: rows }, (_, row) => (
        <div key={row} className="h-14 rounded-2xl bg-line/70" />
      ))}
    </div>
  );
}
