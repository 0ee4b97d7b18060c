import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { OneOf } from '../../../components/choices';
import { monthName } from '../../../lib/dates';

const MONTHS = Array.from({ length: 12 }, (_, index) => ({
  value: index + 1,
  label: monthName(index),
}));

interface Props {
  value: number;
  onChange: (month: number) => void;
}

export function MonthField(props: Props): ReactElement {
  return <OneOf label={t('The year starts in')} choices={MONTHS} {...props} />;
}
