import type { ReactElement, ReactNode } from 'react';
import type { ClassView } from '#contracts/school/roster';
import type { SchoolView } from '#contracts/school/settings';
import { t } from '#domain/language';
import { Loaded } from '../../../components/loaded';
import { useClasses, useSchool } from './queries';

export interface SchoolAndClasses {
  school: SchoolView;
  classes: ClassView[];
}

interface Props {
  children: (loaded: SchoolAndClasses) => ReactNode;
}

/** Loads the school and today's classes, which most of its screens start from. */
export function WithSchool({ children }: Props): ReactElement {
  return (
    <Loaded query={useSchool()} failure={t('Failed to load the school')}>
      {(school) => <WithClasses school={school}>{children}</WithClasses>}
    </Loaded>
  );
}

function WithClasses({ school, children }: Props & { school: SchoolView }): ReactElement {
  return (
    <Loaded query={useClasses(school.today)} failure={t('Failed to load the classes')}>
      {(classes) => children({ school, classes })}
    </Loaded>
  );
}
