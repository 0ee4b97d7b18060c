import { ChevronDown } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import type { Reply } from '#contracts/routes';
import { t } from '#domain/language';
import { Loaded } from '../../../components/loaded';
import { useReply } from '../../../lib/queries';
import { type OrKept, useKeptList } from '../../attendance/offline/kept';
import { BarredAdults } from '../../school/custody/custody-adults';
import { keepPhotos } from '../../school/custody/photo';

type Watched = OrKept<Reply<'GET /gate/barred'>>;

/** The pupils who have a barred adult, kept on the device with their photos. */
export function useWatched(today: string): Watched {
  const query = useReply(['gate', 'barred'], 'GET /gate/barred');
  const items = query.data?.items;
  useEffect(() => {
    const people = items?.flatMap(({ custody }) => [
      ...custody.adults.filter(({ standing }) => standing === 'barred'),
      custody,
    ]);
    void keepPhotos(people?.map(({ photoId }) => photoId) ?? []);
  }, [items, query.dataUpdatedAt]);
  return useKeptList(query, 'barred', today);
}

/** Folded while there is a signal, since visitors can see a guard's screen. */
export function BarredList({
  watched,
  isOpen,
}: {
  watched: Watched;
  isOpen: boolean;
}): ReactElement {
  return (
    <Loaded query={watched} failure={t('The barred adults could not be loaded')} rows={1}>
      {({ items }) =>
        items.length > 0 && (
          <details open={isOpen} className="group card">
            <summary className="flex min-h-14 list-none items-center justify-between gap-3 px-4 text-lg font-bold md:px-5">
              {t('Barred adults')}
              <ChevronDown size={20} className="text-muted group-open:rotate-180" />
            </summary>
            <ul className="flex flex-col gap-3 px-4 pb-4 md:px-5">
              {items.map(({ studentId, name, className, custody }) => (
                <li key={studentId}>
                  <p className="mb-1 font-semibold">
                    {name} <span className="font-normal text-muted">· {className}</span>
                  </p>
                  <BarredAdults custody={{ ...custody, askOffice: false }} />
                </li>
              ))}
            </ul>
          </details>
        )
      }
    </Loaded>
  );
}
