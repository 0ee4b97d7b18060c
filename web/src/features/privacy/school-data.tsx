import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { SchoolPrivacy } from '#contracts/privacy';
import { t } from '#domain/language';
import { Loaded } from '../../components/loaded';
import { Section } from '../../components/page';
import { api } from '../../lib/api';
import { ROSTER_PATH } from '../roster/paths';
import { DownloadButton } from './download-button';
import { formatInstant } from './format-instant';

const LINK = 'link -my-2 flex min-h-11 items-center self-start';

export function SchoolData(): ReactElement {
  const query = useQuery({
    queryKey: ['roster', 'privacy'],
    queryFn: () => api('GET /school/privacy'),
  });
  return (
    <>
      <Section card title={t("All of the school's data")}>
        <p className="leading-snug text-muted">
          {t(
            "Pupils, contacts, staff, attendance, issues, exams, messages and consents, as a ZIP of spreadsheet files. A large school's may take a minute. These are children's records, so keep the file safe.",
          )}
        </p>
        <DownloadButton route="GET /school/export">{t('Export everything')}</DownloadButton>
      </Section>
      <Loaded query={query} failure={t('Failed to load the school')} rows={4}>
        {(privacy) => (
          <>
            <Consents {...privacy} />
            <Erasures {...privacy} />
          </>
        )}
      </Loaded>
    </>
  );
}

function Consents({ parents, agreed }: SchoolPrivacy): ReactElement {
  return (
    <Section card title={t("Parents' consent")}>
      <p className="font-semibold">
        {parents === 0
          ? t('No parent is linked yet.')
          : t('Linked parents who have agreed: {{agreed}} of {{parents}}', { agreed, parents })}
      </p>
      <p className="leading-snug text-muted">
        {t(
          'Haazir asks each parent who has an account, and the export lists who agreed and when. Families without an account are not asked, so please give them the notice yourself.',
        )}
      </p>
      <Link to="/privacy" className={LINK}>
        {t('Read the notice')}
      </Link>
    </Section>
  );
}

function Erasures({ erased, erasures }: SchoolPrivacy): ReactElement {
  return (
    <Section card title={t('Erasing a pupil who has left')}>
      <p className="leading-snug text-muted">
        {t(
          "A record stays until you erase it, which you do on the pupil's page after their last day. Only the time and your name are kept.",
        )}
      </p>
      {erased > 0 && (
        <div>
          <p className="font-semibold">{t('Erased so far: {{erased}}', { erased })}</p>
          <ul>
            {erasures.map(({ id, at, by }) => (
              <li key={id} className="text-muted">
                {formatInstant(at)} · {by}
              </li>
            ))}
          </ul>
        </div>
      )}
      <Link to={ROSTER_PATH} className={LINK}>
        {t('Find the pupil in the roster')}
      </Link>
    </Section>
  );
}
