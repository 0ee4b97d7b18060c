import { type ComponentType, lazy, type ReactElement, Suspense } from 'react';
import { useChildren } from '../../areas/school/families/queries';

interface Props {
  studentId: string;
  today: string;
}

// The Overview must not fail for want of this line, as it may be showing an alarm.
const TodaysPass = lazy<ComponentType<Props>>(() =>
  import('../../areas/safety/passes/todays-pass').catch(() => ({ default: () => null })),
);

/** Only a school that uses the gate has passes, and only its families fetch their code. */
export function GatePassLine(props: Props): ReactElement {
  const usesGate = useChildren().data?.find(({ id }) => id === props.studentId)?.usesGate;
  return <Suspense>{usesGate && <TodaysPass {...props} />}</Suspense>;
}
