import { ArrowLeft, GraduationCap } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { ClassView } from '#contracts/roster';
import type { SchoolView } from '#contracts/school';
import { className } from '#domain/grades';
import { t } from '#domain/language';
import { ButtonLink } from '../../components/button';
import { OneOf } from '../../components/choices';
import { EmptyState } from '../../components/empty-state';
import { Loaded } from '../../components/loaded';
import { Page } from '../../components/page';
import { useClasses, useSchool } from '../school/queries';

export interface Scope {
  school: SchoolView;
  /** Those that the reader may see. */
  classes: ClassView[];
}

/** What every report needs first: the school, its classes, and a way back. */
export function ReportFrame({
  title,
  children,
}: {
  title: string;
  children: (scope: Scope) => ReactNode;
}): ReactElement {
  const back = (
    <ButtonLink variant="quiet" icon={ArrowLeft} to="/school-dashboard/reports">
      {t('Reports')}
    </ButtonLink>
  );
  return (
    <Page title={title} aside={back}>
      <Loaded query={useSchool()} failure={t('Failed to load the school')}>
        {(school) => <WithClasses school={school}>{children}</WithClasses>}
      </Loaded>
    </Page>
  );
}

function WithClasses({
  school,
  children,
}: {
  school: SchoolView;
  children: (scope: Scope) => ReactNode;
}): ReactElement {
  return (
    <Loaded query={useClasses(school.today)} failure={t('Failed to load the classes')}>
      {(classes) =>
        classes.length > 0 ? (
          children({ school, classes })
        ) : (
          <EmptyState icon={GraduationCap} title={t('No classes yet')}>
            {t('Reports appear once the office has set up a class for you.')}
          </EmptyState>
        )
      }
    </Loaded>
  );
}

/** A filter that is kept in the address, so that a report can be bookmarked. */
export function useFilter(name: string): [string | null, (value: string) => void] {
  const [params, setParams] = useSearchParams();
  const set = (value: string): void =>
    setParams({ ...Object.fromEntries(params), [name]: value }, { replace: true });
  return [params.get(name), set];
}

export function ClassChoice({
  classes,
  orAll = false,
  value = '',
  onChange,
}: {
  classes: ClassView[];
  orAll?: boolean;
  value: string | undefined;
  onChange: (classId: string) => void;
}): ReactElement {
  const choices = classes.map((each) => ({ value: each.id, label: className(each) }));
  return (
    <OneOf
      label={t('Class')}
      choices={orAll ? [{ value: '', label: t('All classes') }, ...choices] : choices}
      value={value}
      onChange={onChange}
    />
  );
}
