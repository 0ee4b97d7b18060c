import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { SchoolPrivacy } from '#contracts/operations/privacy';
import { t } from '#domain/language';
import { Loaded } from '../../../components/loaded';
import { Section } from '../../../components/page';
import { useReply } from '../../../lib/queries';
import { Reauthenticate } from '../../accounts/reauthentication/reauthenticate';
import { ROSTER_PATH } from '../../school/roster/paths';
import { AccessRecord } from './access-record';
import { DownloadButton } from './download-button';

const LINK = 'link -my-2 flex min-h-11 items-center self-start';

export function SchoolData(): ReactElement {
  const query = useReply(['roster', 'privacy'], 'GET /school/privacy');
  return (
    <>
      <Section card title={t("All of the school's data")}>
        <p className="leading-snug text-muted">
          {t(
            "Pupils, contacts, staff, attendance, issues, exams, messages and consents, as a ZIP of spreadsheet files. A large school's may take a minute. These are children's records, so keep the file safe.",
          )}
        </p>
        <Reauthenticate>
          <DownloadButton route="GET /school/export">{t('Export everything')}</DownloadButton>
        </Reauthenticate>
      </Section>
      <Loaded query={query} failure={t('Failed to load the school')} rows={4}>
        {(privacy) => (
          <>
            <Consents {...privacy} />
            <Erasures {...privacy} />
          </>
        )}
      </Loaded>
      <AccessRecord />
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

function Erasures({ erased }: SchoolPrivacy): ReactElement {
  return (
    <Section card title={t('Erasing a pupil who has left')}>
      <p className="leading-snug text-muted">
        {t(
          "A record stays until you erase it, which you do on the pupil's page after their last day. Only the time and your name are kept.",
        )}
      </p>
      {erased > 0 && <p className="font-semibold">{t('Erased so far: {{erased}}', { erased })}</p>}
      <Link to={ROSTER_PATH} className={LINK}>
        {t('Find the pupil in the roster')}
      </Link>
    </Section>
  );
}
