import { ArrowLeft, GraduationCap } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { t } from '#domain/language';
import { ButtonLink } from '../../../components/button';
import { EmptyState } from '../../../components/empty-state';
import { Page } from '../../../components/page';
import { type SchoolAndClasses, WithSchool } from '../../school/settings/with-school';
import { REPORTS_PATH } from './paths';

interface Props {
  title: string;
  children: (loaded: SchoolAndClasses) => ReactNode;
}

/** What every report needs first: the school, at least one class, and a way back. */
export function ReportFrame({ title, children }: Props): ReactElement {
  const back = (
    <ButtonLink variant="quiet" icon={ArrowLeft} to={REPORTS_PATH}>
      {t('Reports')}
    </ButtonLink>
  );
  return (
    <Page title={title} aside={back}>
      <WithSchool>
        {(loaded) =>
          loaded.classes.length > 0 ? (
            children(loaded)
          ) : (
            <EmptyState icon={GraduationCap} title={t('No classes yet')}>
              {t('Reports appear once the office has set up a class for you.')}
            </EmptyState>
          )
        }
      </WithSchool>
    </Page>
  );
}
