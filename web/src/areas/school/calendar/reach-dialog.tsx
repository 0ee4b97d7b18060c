import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { plural, t } from '#domain/language';
import { Button } from '../../../components/button';
import { Dialog } from '../../../components/dialog';
import { Loaded } from '../../../components/loaded';
import { Notice } from '../../../components/notice';
import { api } from '../../../lib/api';
import { noticePath } from '../notices/paths';
import { NotReached } from './not-reached';

const POLL_MS = 3000;

interface Props {
  closure: { id: string; name: string };
  onClose: () => void;
}

/** Follows a closure's notice as it goes out, since a provider may refuse some of it. */
export function ReachDialog({ closure: { id, name }, onClose }: Props): ReactElement {
  const query = useQuery({
    queryKey: ['school', 'closures', id, 'reach'],
    queryFn: () => api('GET /calendar/closures/:id/reach', { params: { id } }),
    refetchInterval: ({ state }) => (state.data?.waiting ? POLL_MS : 10 * POLL_MS),
  });
  return (
    <Dialog title={t('Who was told')} description={name} onClose={onClose}>
      <Loaded query={query} failure={t('Failed to load who was told')} rows={2}>
        {({ waiting, notReached, noticeId }) => (
          <>
            {waiting > 0 && (
              <Notice tone="neutral">
                {plural(
                  "The notice is still on its way to {{count}} pupil's family.",
                  "The notice is still on its way to {{count}} pupils' families.",
                  waiting,
                )}
              </Notice>
            )}
            {notReached.length > 0 && <NotReached pupils={notReached} />}
            {waiting === 0 && notReached.length === 0 && (
              <Notice tone="good">{t('The notice was sent to every family.')}</Notice>
            )}
            {noticeId && (
              <Link to={noticePath(noticeId)} className="link flex min-h-11 items-center">
                {t('See the whole list, or send it again')}
              </Link>
            )}
          </>
        )}
      </Loaded>
      <Button variant="secondary" className="sm:self-end" onClick={onClose}>
        {t('Done')}
      </Button>
    </Dialog>
  );
}
