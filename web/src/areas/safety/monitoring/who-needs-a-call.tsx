import type { ReactNode } from 'react';
import { plural, t } from '#domain/language';
import { listed } from '../../../lib/words';
import type { Piles } from './triage';

/** Names the missing, since on a phone their cards may begin below the first screen. */
export function WhoNeedsACall({ piles: { missing, calls } }: { piles: Piles }): ReactNode {
  if (missing.length + calls.length === 0)
    return t('No child is reported missing. No calls to make.');
  const names = missing.length <= 3 && listed(missing.map(({ studentName }) => studentName));
  return (
    <>
      {missing.length > 0 && (
        <b className="block text-lg leading-snug text-danger-700">
          {plural('{{count}} child missing', '{{count}} children missing', missing.length)}
          {names && `: ${names}`}
        </b>
      )}{' '}
      {calls.length > 0 && (
        <b className="block text-ink">
          {plural(
            '{{count}} family on the call list',
            '{{count}} families on the call list',
            calls.length,
          )}
        </b>
      )}
    </>
  );
}
