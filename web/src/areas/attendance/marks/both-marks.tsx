import { House, School } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '#domain/language';
import type { Status } from '#domain/marks';
import { StatusBadge } from '../../../components/status';

export function BothMarks({
  parent,
  school,
}: {
  parent: Status | null;
  school: Status | null;
}): ReactElement {
  const marks = [
    { label: t("Parent's mark"), icon: House, status: parent },
    { label: t("School's mark"), icon: School, status: school },
  ];
  return (
    <dl className="grid grid-cols-2 gap-2">
      {marks.map(({ label, icon: Icon, status }) => (
        <div key={label} className="flex flex-col justify-between rounded-xl bg-paper p-2.5">
          <dt className="mb-1 flex items-center gap-1.5 text-sm text-muted">
            <Icon size={14} /> {label}
          </dt>
          <dd className="flex">
            <StatusBadge status={status} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
