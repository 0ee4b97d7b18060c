import type { ReactElement } from 'react';
import type { Side } from '#domain/marks';
import { Tabs } from '../../components/tabs';

export const SIDE_NAMES: Record<Side, string> = { parent: 'Parent', school: 'School' };

const TABS = (['parent', 'school'] as const).map((value) => ({ value, label: SIDE_NAMES[value] }));

interface Props {
  value: Side;
  onChange: (side: Side) => void;
  disabled: boolean;
}

export function SideTabs(props: Props): ReactElement {
  return <Tabs label="Account type" tabs={TABS} {...props} />;
}
