import { QrCode } from 'lucide-react';
import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import type { StudentDetail } from '#contracts/school/roster';
import { className } from '#domain/grades';
import { t } from '#domain/language';
import { yearsOf } from '#domain/school/years';
import { Badge } from '../../components/badge';
import { ButtonLink } from '../../components/button';
import { Loaded } from '../../components/loaded';
import { Page } from '../../components/page';
import { formatDate } from '../../lib/dates';
import { CARDS_PATH } from '../../lib/paths';
import { PupilLeaveNotes } from '../../areas/attendance/leave/pupil-leave-notes';
import { EraseButton } from '../../areas/operations/privacy/erase-pupil';
import { BackToRoster } from '../../areas/school/roster/back-to-roster';
import { useManagesSchool, useSchool, useStudent } from '../../areas/school/settings/queries';
import { AttendanceOutlook } from '../../areas/attendance/early-warning/attendance-outlook';
import { AttendanceYears } from '../../areas/attendance/marks/attendance-years';
import { BarsCard } from '../../areas/school/bars/bars-card';
import { RidesCard } from '../../areas/school/buses/rides-card';
import { ContactsCard } from '../../areas/school/pupils/contacts-card';
import { DetailsCard } from '../../areas/school/pupils/details-card';
import { EnrolmentCard } from '../../areas/school/pupils/enrolment-card';
import { PupilIssues } from '../../areas/safety/issues/pupil-issues';
import { standingOf } from '../../areas/school/pupils/standing';
import { ReportLink } from '../../areas/attendance/marks/report-link';
import { PupilToday } from '../../areas/safety/whereabouts/pupil-today';
import { PupilCustody } from '../../areas/school/custody/pupil-custody';

export default function PupilPage(): ReactElement {
  const { studentId = '' } = useParams();
  return (
    <>
      <BackToRoster />
      <Loaded query={useStudent(studentId)} failure={t('Failed to load the pupil')} rows={6}>
        {(pupil) => <Pupil pupil={pupil} />}
      </Loaded>
    </>
  );
}

function Pupil({ pupil }: { pupil: StudentDetail }): ReactElement {
  const manages = useManagesSchool();
  const school = useSchool();
  const news = newsOf(pupil);
  const { today } = pupil.school;
  const isEnrolled = pupil.enrolments.some(
    ({ firstDay, lastDay }) => firstDay <= today && today <= (lastDay ?? today),
  );
  return (
    <Page
      title={pupil.name}
      lead={t('Class {{className}}', { className: className(pupil) })}
      aside={
        <div className="flex flex-wrap items-center gap-2 empty:hidden">
          {news && <Badge tone="warn">{news}</Badge>}
          {isEnrolled && <ReportLink studentId={pupil.id} />}
        </div>
      }
    >
      <PupilToday pupil={pupil} />
      <div className="grid grid-cols-1 items-start gap-4 *:flex *:flex-col *:gap-4 lg:grid-cols-2 lg:gap-6 lg:*:gap-6">
        <div>
          <ContactsCard pupil={pupil} manages={manages} />
          <PupilCustody key={pupil.id} pupil={pupil} manages={manages} />
          <RidesCard pupil={pupil} manages={manages} />
          <BarsCard pupil={pupil} manages={manages} />
          <DetailsCard pupil={pupil} manages={manages} />
          {manages && isEnrolled && (
            <ButtonLink
              variant="quiet"
              icon={QrCode}
              className="self-start"
              to={`${CARDS_PATH}?pupil=${pupil.id}`}
            >
              {t('QR card')}
            </ButtonLink>
          )}
        </div>
        <div>
          <Loaded query={school} failure={t('Failed to load attendance records')}>
            {({ yearStartMonth, pastYears }) => (
              <AttendanceYears pupil={pupil} years={yearsOf(yearStartMonth, pastYears)} />
            )}
          </Loaded>
          <EnrolmentCard
            pupil={pupil}
            manages={manages}
            eraseButton={<EraseButton pupil={pupil} />}
          />
        </div>
        <div className="lg:col-span-2">
          <AttendanceOutlook studentId={pupil.id} />
        </div>
        <div>
          <PupilIssues studentId={pupil.id} />
        </div>
        <div>
          <PupilLeaveNotes studentId={pupil.id} />
        </div>
      </div>
    </Page>
  );
}

function newsOf(pupil: StudentDetail): string | undefined {
  const { lastDay, hasLeft, coming } = standingOf(pupil);
  if (lastDay) {
    const day = formatDate(lastDay);
    return hasLeft ? t('Left on {{day}}', { day }) : t('Last day {{day}}', { day });
  }
  return (
    coming &&
    t('Joins {{className}} on {{firstDay}}', {
      className: className(coming),
      firstDay: formatDate(coming.firstDay),
    })
  );
}
