import type { ReactElement } from 'react';
import { t } from '#domain/language';
import type { Side } from '#domain/marks';
import { Tabs } from '../../../components/tabs';

const TABS = [
  { value: 'parent', label: t('Parent') },
  { value: 'school', label: t('School') },
] as const;

interface Props {
  value: Side;
  onChange: (side: Side) => void;
  disabled: boolean;
}

export function SideTabs(props: Props): ReactElement {
  return <Tabs label={t('Account type')} tabs={TABS} {...props} />;
}
