import type { ReactElement } from 'react';
import { t } from '#domain/language';
import type { PhoneChannel } from '#domain/messages/pretend-phone';
import { Button } from '../../../../components/button';
import { APPS } from './apps';
import type { Messages } from './queries';

interface Props {
  app: PhoneChannel;
  isEmpty: boolean;
  older: Messages;
}

/** What lies past an app's oldest message: a way to older ones, or a word on what will come. */
export function ListEnd({ app, isEmpty, older }: Props): ReactElement | null {
  if (older.hasNextPage) {
    return (
      <Button
        variant="quiet"
        className="shrink-0"
        busy={older.isFetchingNextPage}
        onClick={() => void older.fetchNextPage()}
      >
        {t('Show older messages')}
      </Button>
    );
  }
  if (!isEmpty) return null;
  const { icon: Icon, empty } = APPS[app];
  return (
    <div className="m-auto flex flex-col items-center gap-1 p-6 text-center leading-snug text-muted">
      <Icon size={36} strokeWidth={1.5} className="mb-2" />
      <p className="text-lg font-bold text-ink">{t('Nothing here yet')}</p>
      <p>{empty}</p>
    </div>
  );
}
