import type { ReactElement } from 'react';
import { isTransient } from '../lib/api-error';
import { Notice } from './notice';

interface Props {
  error: Error | null;
  /** The headline, whatever went wrong. */
  title?: string;
  /** The headline when the request broke down, rather than being refused for a reason. */
  unexplained?: string;
}

export function Failure({ error, title, unexplained }: Props): ReactElement | null {
  if (!error) return null;
  return (
    <Notice tone="danger" title={title ?? (isTransient(error) ? unexplained : undefined)}>
      {error.message}
    </Notice>
  );
}
