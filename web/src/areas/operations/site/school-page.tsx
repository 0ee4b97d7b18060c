import { ArrowLeft, LayoutDashboard, School, SearchX } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import type { PublicSchool } from '#contracts/accounts/accounts';
import { MESSAGES } from '#contracts/specified-texts';
import { locale, t } from '#domain/language';
import { Button, ButtonLink } from '../../../components/button';
import { EmptyState } from '../../../components/empty-state';
import { Loaded } from '../../../components/loaded';
import { Outcome } from '../../../components/outcome';
import { Page, Section } from '../../../components/page';
import { hasCode } from '../../../lib/api-error';
import { useReply } from '../../../lib/queries';
import { useSession } from '../../../lib/session';
import { useGoBack } from '../../../lib/use-go-back';
import { ClassTable } from './class-table';
import { fullAddress } from './full-address';
import { SiteLayout } from './site-layout';

export default function SchoolPage(): ReactElement {
  const { schoolId: id = '' } = useParams();
  const { user } = useSession();
  const goBack = useGoBack('/');
  const school = useReply(['public-school', id], 'GET /schools/:id', { params: { id } });
  if (hasCode(school.error, 'not-found') || hasCode(school.error, 'invalid-input')) {
    return (
      <Outcome icon={SearchX} tone="brand" title={MESSAGES.schoolNotFound}>
        <p>{t('The link may be mistyped, or the school may not be listed yet.')}</p>
        <ButtonLink to="/">{t('Return to Home')}</ButtonLink>
      </Outcome>
    );
  }
  return (
    <SiteLayout>
      <div className="mx-auto flex max-w-4xl flex-col gap-5 px-4 pt-5 pb-12">
        <div className="flex flex-wrap justify-between gap-2">
          <Button variant="secondary" icon={ArrowLeft} onClick={goBack}>
            {t('Back')}
          </Button>
          {user?.userType === 'parent' && (
            <ButtonLink to="/parent-dashboard" icon={LayoutDashboard}>
              {t('Parent Dashboard')}
            </ButtonLink>
          )}
        </div>
        <Loaded query={school} failure={t('The school could not be loaded')} rows={5}>
          {(found) => <Details school={found} />}
        </Loaded>
      </div>
    </SiteLayout>
  );
}

function Details({ school }: { school: PublicSchool }): ReactElement {
  const { name, phone, classes } = school;
  return (
    <Page title={name} lead={fullAddress(school)}>
      <dl className="card grid grid-cols-2 gap-x-4 gap-y-4 p-5 md:grid-cols-[repeat(5,auto)]">
        <Fact name={t('Principal')}>{school.principalName}</Fact>
        <Fact name={t('Phone')}>
          <a href={`tel:${phone}`} className="link -my-2 inline-flex min-h-11 items-center">
            {phone}
          </a>
        </Fact>
        <Fact name={t('Established')}>{school.estdYear}</Fact>
        <Fact name={t('Classes')}>{classes.length}</Fact>
        <Fact name={t('Total Students')}>{studentsOutOfCapacity(classes)}</Fact>
      </dl>
      <Section title={t('Classes')}>
        {classes.length > 0 ? (
          <ClassTable classes={classes} />
        ) : (
          <EmptyState icon={School} title={t('No classes yet')}>
            {t('Parents can sign up once the school has added its classes and pupils.')}
          </EmptyState>
        )}
      </Section>
    </Page>
  );
}

/** A capacity summed over only some of the classes would make the school look overfull. */
function studentsOutOfCapacity(classes: PublicSchool['classes']): string {
  const total = (field: 'registered' | 'capacity'): string =>
    classes.reduce((sum, each) => sum + (each[field] ?? 0), 0).toLocaleString(locale());
  return classes.length > 0 && classes.every(({ capacity }) => capacity !== null)
    ? t('{{registered}} out of {{capacity}}', {
        registered: total('registered'),
        capacity: total('capacity'),
      })
    : total('registered');
}

function Fact({ name, children }: { name: string; children: ReactNode }): ReactElement {
  return (
    <div className="min-w-0">
      <dt className="text-sm text-muted">{name}</dt>
      <dd className="text-lg font-semibold">{children}</dd>
    </div>
  );
}
