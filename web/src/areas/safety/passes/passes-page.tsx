import { Plus, Ticket } from 'lucide-react';
import type { ReactElement } from 'react';
import type { PupilPasses } from '#contracts/safety/passes';
import type { StudentDetail } from '#contracts/school/roster';
import { t } from '#domain/language';
import { isOpen } from '#domain/safety/pass';
import { DialogButton } from '../../../components/dialog-button';
import { EmptyState } from '../../../components/empty-state';
import { Loaded } from '../../../components/loaded';
import { ChildPage } from '../../school/families/child-page';
import { PassCard } from './pass-card';
import { PassDialog } from './pass-dialog';
import { usePupilPasses } from './queries';

export default function PassesPage(): ReactElement {
  return (
    <ChildPage title={t('Gate passes')}>{(student) => <OfChild student={student} />}</ChildPage>
  );
}

function OfChild({ student }: { student: StudentDetail }): ReactElement {
  return (
    <Loaded query={usePupilPasses(student.id)} failure={t('The passes could not be loaded')}>
      {(passes) => <Passes student={student} {...passes} />}
    </Loaded>
  );
}

function Passes({
  student,
  usesGate,
  collectors,
  items,
}: PupilPasses & { student: StudentDetail }): ReactElement {
  const { id, name, school } = student;
  // The next pass comes first, so that its code is in view at the gate.
  const open = items.filter(({ status }) => isOpen(status)).reverse();
  const passes = [...open, ...items.filter(({ status }) => !isOpen(status))];
  return (
    <div className="flex max-w-xl flex-col gap-4">
      {passes.length === 0 ? (
        <EmptyState icon={Ticket} title={t('No passes')}>
          {usesGate
            ? t(
                'To collect {{name}} before school ends, ask for a pass. The guard checks its code.',
                { name },
              )
            : t(
                'This school does not use gate passes. Ring the office to collect your child early.',
              )}
        </EmptyState>
      ) : (
        <ul className="flex flex-col gap-4">
          {passes.map((pass) => (
            <PassCard key={pass.id} pass={pass} school={school} />
          ))}
        </ul>
      )}
      {usesGate && (
        <DialogButton
          variant={open.length > 0 ? 'secondary' : 'primary'}
          className={open.length === 0 && passes.length > 0 ? 'order-first' : undefined}
          icon={Plus}
          label={t('Ask for a pass')}
        >
          {(close) => (
            <PassDialog
              studentId={id}
              name={name}
              today={school.today}
              collectors={collectors}
              onClose={close}
            />
          )}
        </DialogButton>
      )}
    </div>
  );
}
