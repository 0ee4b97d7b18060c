import { ArrowRight, ListChecks } from 'lucide-react';
import type { ReactElement } from 'react';
import type { SchoolView } from '#contracts/school/settings';
import { plural, t } from '#domain/language';
import { ButtonLink } from '../../../components/button';
import { formatClock } from '../../../lib/time';
import { useManagesSchool } from '../../school/settings/queries';
import { rollPath } from './paths';
import { currentRoll, dueRolls, type Roll, useRollList, useRolls } from './queries';

const MOST_SHOWN = 4;

function labelOf({ className, name, time, state, isWaiting }: Roll): string {
  const title = `${className}, ${name}`;
  if (isWaiting) return `${title} · ${t('Not sent')}`;
  if (state === 'taken') return t('{{title}} · taken', { title });
  if (state === 'due' || state === 'late') return t('Take the roll: {{title}}', { title });
  return `${title} · ${formatClock(time)}`;
}

function RollLink({ roll }: { roll: Roll }): ReactElement {
  const isDue = roll.state === 'due' || roll.state === 'late';
  return (
    <ButtonLink
      to={rollPath(roll)}
      variant={isDue ? 'accent' : 'secondary'}
      icon={ListChecks}
      className="max-w-full min-w-0 max-sm:w-full max-sm:px-3"
    >
      <span className="flex-1 truncate py-1 text-left">{labelOf(roll)}</span>
      <ArrowRight size={18} />
    </ButtonLink>
  );
}

function KeepList({ classId, school }: { classId: string; school: SchoolView }): null {
  useRollList(classId, school);
  return null;
}

/** A teacher's lists are kept whether opened or not. The head and the office keep those that they open. */
function KeepLists({ rolls, school }: { rolls: Roll[]; school: SchoolView }): ReactElement[] {
  const classIds = useManagesSchool() ? [] : [...new Set(rolls.map(({ classId }) => classId))];
  return classIds.map((id) => <KeepList key={id} classId={id} school={school} />);
}

/** For the Overview: the rolls to take now, if there are any. */
export function DueRolls({ school }: { school: SchoolView }): ReactElement {
  const rolls = useRolls(school).data ?? [];
  const due = dueRolls(rolls);
  const more = due.length - MOST_SHOWN;
  return (
    <div className="flex flex-wrap items-center gap-2 empty:hidden">
      {due.slice(0, MOST_SHOWN).map((roll) => (
        <RollLink key={roll.classId} roll={roll} />
      ))}
      {more > 0 && (
        <p className="text-muted">
          {plural('{{count}} more roll is due', '{{count}} more rolls are due', more)}
        </p>
      )}
      <KeepLists rolls={rolls} school={school} />
    </div>
  );
}

/** For a class's register: its nearest roll, unless another of the teacher's classes has one due. */
export default function NearestRoll(props: {
  school: SchoolView;
  classId: string;
  isRegisterTaken: boolean;
}): ReactElement {
  const { school, classId, isRegisterTaken } = props;
  const { data: rolls = [] } = useRolls(school);
  const own = rolls.filter((each) => each.classId === classId);
  const elsewhere = useManagesSchool() ? undefined : dueRolls(rolls)[0];
  // Until the register is taken, a roll that is not due would only push its pupils down.
  const roll = dueRolls(own)[0] ?? elsewhere ?? (isRegisterTaken && currentRoll(own));
  return (
    <>
      {roll && <RollLink roll={roll} />}
      <KeepLists rolls={rolls} school={school} />
    </>
  );
}
