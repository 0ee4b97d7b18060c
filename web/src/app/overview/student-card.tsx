import { MapPin, Users } from 'lucide-react';
import { type ComponentType, lazy, type ReactElement, Suspense } from 'react';
import { useNavigate } from 'react-router-dom';
import type { StudentDetail } from '#contracts/school/roster';
import { t } from '#domain/language';
import { AttendanceBar } from '../../areas/attendance/marks/attendance-bar';
import { Avatar } from '../../components/avatar';
import { DayPicker } from '../../components/day-picker';
import { pupilDayPath } from '../../lib/paths';
import { useSession } from '../../lib/session';
import { ButtonLink } from '../../components/button';
import { useCollectors } from '../../areas/school/custody/queries';

const RideLines = lazy<ComponentType<{ studentId: string }>>(() =>
  import('../../areas/school/buses/ride-lines').catch(() => ({ default: () => null })),
);

export function StudentCard({ student }: { student: StudentDetail }): ReactElement {
  const navigate = useNavigate();
  const { user } = useSession();
  const listsCollectors = useCollectors(student.id).data?.inUse;
  const facts = [
    [t('Class'), student.grade],
    [t('Section'), student.section],
    [t('Roll number'), student.rollNo ?? '–'],
  ];
  return (
    <section aria-label={t('Student')} className="card flex flex-col gap-4 p-4 md:p-5">
      <div className="flex items-center gap-3">
        <Avatar name={student.name} />
        <div className="min-w-0">
          <h2 className="text-lg leading-tight font-bold">{student.name}</h2>
          <p className="text-sm leading-snug text-muted">
            {t('Parent contact: {{email}}', { email: user?.email ?? user?.mobile ?? '' })}
          </p>
        </div>
      </div>
      <dl className="grid grid-cols-3 gap-2 text-center">
        {facts.map(([label, value]) => (
          <div key={label} className="rounded-xl bg-paper px-1 py-2">
            <dt className="text-sm text-muted">{label}</dt>
            <dd className="text-lg leading-tight font-bold">{value}</dd>
          </div>
        ))}
      </dl>
      <p className="flex gap-2 leading-snug">
        <MapPin size={18} className="text-muted" />
        <span className="min-w-0">
          {t('Address: {{address}}', {
            address: student.address ?? t('Not on the school’s record'),
          })}
        </span>
      </p>
      <Suspense>{student.ridesBus && <RideLines studentId={student.id} />}</Suspense>
      <AttendanceBar
        label={t('Attendance this year')}
        summary={student.year}
        threshold={student.school.attendanceThreshold}
      />
      <div className="flex items-center justify-between gap-3 border-t border-line pt-4">
        <span className="shrink-0 font-semibold">{t('Look up a day')}</span>
        <DayPicker
          value={student.school.today}
          onChange={(day) => void navigate(pupilDayPath(student.id, day))}
        />
      </div>
      {listsCollectors && (
        <ButtonLink
          variant="secondary"
          icon={Users}
          to={`/parent-dashboard/collectors?child=${student.id}`}
        >
          {t('Who may collect')}
        </ButtonLink>
      )}
    </section>
  );
}
