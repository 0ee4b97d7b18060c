import type { ReactElement } from 'react';
import type { ClassView } from '#contracts/school/roster';
import { t } from '#domain/language';
import { OneOf } from '../../../components/choices';
import { classesOrAll } from './class-names';

interface Props {
  classes: ClassView[];
  /** None, or an empty one, is all classes. */
  value: string | undefined;
  onChange: (classId: string) => void;
}

export function ClassFilter({ classes, value = '', onChange }: Props): ReactElement {
  return (
    <OneOf label={t('Class')} choices={classesOrAll(classes)} value={value} onChange={onChange} />
  );
}
