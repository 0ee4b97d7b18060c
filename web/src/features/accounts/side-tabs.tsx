import type { ReactElement } from 'react';
import { t } from '#domain/language';
import type { Side } from '#domain/marks';
import { Tabs } from '../../components/tabs';

export const SIDE_NAMES: Record<Side, string> = { parent: t('Parent'), school: t('School') };

const TABS = (['parent', 'school'] as const).map((value) => ({ value, label: SIDE_NAMES[value] }));

interface Props {
  value: Side;
  onChange: (side: Side) => void;
  disabled: boolean;
}

export function SideTabs(props: Props): ReactElement {
  return <Tabs label={t('Account type')} tabs={TABS} {...props} />;
}
