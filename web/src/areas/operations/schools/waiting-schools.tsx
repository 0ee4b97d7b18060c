import { BellRing } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { plural, t } from '#domain/language';
import { Button } from '../../../components/button';
import { Loaded } from '../../../components/loaded';
import { useWaitingSchools } from '../admin/queries';
import { SchoolRow } from './school-row';

const SHOWN_AT_FIRST = 3;

/** Above every tab, since a waiting school's families get no alerts. */
export function WaitingSchools(): ReactElement | null {
  const waiting = useWaitingSchools();
  const [showAll, setShowAll] = useState(false);
  if (waiting.isPending || waiting.data?.length === 0) return null;
  return (
    <Loaded query={waiting} failure={t('Schools waiting for approval could not be loaded')}>
      {(schools) => (
        <section
          aria-label={t('Waiting for approval')}
          className="card divide-y divide-line overflow-hidden border-warn-200"
        >
          <div className="flex gap-3 bg-warn-50 px-4 py-3 leading-snug text-warn-700">
            <BellRing size={22} />
            <div>
              <h2 className="text-lg leading-tight font-bold">
                {plural(
                  '{{count}} school is waiting for approval',
                  '{{count}} schools are waiting for approval',
                  schools.length,
                )}
              </h2>
              <p>
                {t('Until approved, a school is not in search and its families get no alerts.')}
              </p>
            </div>
          </div>
          <ul className="divide-y divide-line">
            {schools.slice(0, showAll ? undefined : SHOWN_AT_FIRST).map((school) => (
              <li key={school.id} className="px-4 py-3">
                <SchoolRow school={school} />
              </li>
            ))}
          </ul>
          {schools.length > SHOWN_AT_FIRST && (
            <div className="p-1">
              <Button variant="quiet" className="w-full" onClick={() => setShowAll(!showAll)}>
                {showAll ? t('Show fewer') : t('Show all {{count}}', { count: schools.length })}
              </Button>
            </div>
          )}
        </section>
      )}
    </Loaded>
  );
}
