import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import type { Reply } from '#contracts/routes';
import { locale, plural, t } from '#domain/language';
import { Loaded } from '../../../components/loaded';
import { Notice } from '../../../components/notice';

type Query = UseQueryResult<Reply<'POST /notices/preview'>>;

/** How many families a notice can reach, before it is sent. */
export function Preview({ query }: { query: Query }): ReactElement {
  return (
    <Loaded query={query} failure={t('Failed to count the families')} rows={1}>
      {({ families, unreachable }) =>
        families === 0 ? (
          <Notice tone="neutral">
            {t('There are no pupils here yet, so nobody would get it.')}
          </Notice>
        ) : (
          <Notice
            tone={unreachable > 0 ? 'warn' : 'info'}
            title={plural(
              'It can reach {{reachable}} of {{count}} family',
              'It can reach {{reachable}} of {{count}} families',
              families,
              { reachable: (families - unreachable).toLocaleString(locale()) },
            )}
          >
            {t('Each guardian gets it once, however many children they have.')}{' '}
            {unreachable > 0 && t('You will get a list of the others, with their numbers.')}
          </Notice>
        )
      }
    </Loaded>
  );
}
