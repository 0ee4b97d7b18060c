import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { t } from '#domain/language';
import { ButtonLink } from '../../../components/button';
import { Loaded } from '../../../components/loaded';
import { Section } from '../../../components/page';
import { ConsentRequest } from '../../accounts/consent/consent-request';
import { DownloadButton } from './download-button';
import { formatInstant } from './format-instant';
import { useConsents } from '../../accounts/consent/queries';

export function FamilyData(): ReactElement {
  return (
    <>
      <ConsentRequest />
      <Loaded query={useConsents()} failure={t('Failed to load your consent')} rows={2}>
        {({ items }) =>
          items.length > 0 && (
            <Section card title={t('Your consent')}>
              <ul className="flex flex-col gap-1.5">
                {items.map(({ noticeVersion, givenAt }) => (
                  <li key={noticeVersion}>
                    {t(
                      'You agreed to version {{noticeVersion}} of the privacy notice on {{when}}.',
                      { noticeVersion, when: formatInstant(givenAt) },
                    )}
                  </li>
                ))}
              </ul>
              <Link to="/privacy" className="link -my-2 flex min-h-11 items-center self-start">
                {t('Read the notice')}
              </Link>
            </Section>
          )
        }
      </Loaded>
      <Section card title={t('A copy of your data')}>
        <p className="leading-snug text-muted">
          {t(
            "Your details, and your children's attendance, leave notes, issues, published exam marks and warnings, with the messages sent to you. It comes as a ZIP of spreadsheet files.",
          )}
        </p>
        <DownloadButton route="GET /account/export">{t('Download my data')}</DownloadButton>
      </Section>
      <Section card title={t('Withdrawing your consent')}>
        <p className="leading-snug text-muted">
          {t(
            "To withdraw your consent, delete your account. Your child's record, and your place in it as a contact, belong to the school: ask its office to change them, or to erase the record once your child has left.",
          )}
        </p>
        <ButtonLink to="/account/delete" variant="secondary" className="sm:self-start">
          {t('Delete Account')}
        </ButtonLink>
      </Section>
    </>
  );
}
