import { PowerOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, useNavigate, useSearchParams } from 'react-router-dom';
import type { ClassView } from '#contracts/school/roster';
import type { SchoolView } from '#contracts/school/settings';
import { className } from '#domain/grades';
import { t } from '#domain/language';
import { Badge } from '../../../components/badge';
import { DayPicker } from '../../../components/day-picker';
import { EmptyState } from '../../../components/empty-state';
import { Loaded } from '../../../components/loaded';
import { Page, PageTitle } from '../../../components/page';
import { LEAVE_NOTES_PATH, registerPath } from '../../../lib/paths';
import { useDemoTour } from '../../../lib/site';
import { useDateParam } from '../marks/use-date-param';
import { isAwaited, isTaken } from '../../school/settings/queries';
import { ClassRegister } from './class-register';
import { NoClasses } from './no-classes';
import { PinAddress } from '../../../lib/pin-address';
import { useClassesOrKept, useSchoolOrKept } from './queries';

interface Props {
  /** Shown above the register, in a school that has roll calls. */
  rollLink: (school: SchoolView, classId: string, isRegisterTaken: boolean) => ReactElement;
}

export function RegisterPage({ rollLink }: Props): ReactElement {
  return (
    <Loaded query={useSchoolOrKept()} failure={t('Failed to load attendance records')} rows={8}>
      {(school) =>
        school.attendanceEnabled ? (
          <Registers school={school} rollLink={rollLink} />
        ) : (
          <Page title={t('Attendance')}>
            <EmptyState icon={PowerOff} title={t('Attendance is switched off for this school')}>
              {t('Ask the Haazir admin to switch it on.')}
            </EmptyState>
          </Page>
        )
      }
    </Loaded>
  );
}

function Registers({ school, rollLink }: Props & { school: SchoolView }): ReactElement {
  const { today, week } = school;
  const [search] = useSearchParams();
  const navigate = useNavigate();
  const [date, setDate] = useDateParam(today);
  const demo = useDemoTour();
  const pathTo = (classId: string): string =>
    registerPath(classId, date === today ? undefined : date);

  function show(classes: ClassView[]): ReactElement {
    const asked = classes.find(({ id }) => id === search.get('class'));
    const chosen =
      asked ??
      classes.find(({ id }) => id === demo?.classId) ??
      classes.find(isAwaited) ??
      classes.find(({ studentCount }) => studentCount > 0) ??
      classes[0];
    if (!chosen) return <NoClasses />;
    return (
      <>
        {/* Pins the class, which would otherwise give way to the next as soon as it was taken. */}
        {!asked && <PinAddress to={pathTo(chosen.id)} />}
        <PageTitle>{t('Attendance')}</PageTitle>
        <div className="mb-2 flex flex-wrap items-center justify-between gap-x-4 gap-y-1.5 max-md:-mt-1.5 md:mb-5">
          <div className="flex flex-1 items-center gap-2.5">
            <h1 className="text-xl font-bold md:text-3xl">{t('Attendance')}</h1>
            <Badge tone={date === today ? 'brand' : 'warn'}>
              {date === today ? t('Today') : t('Not today')}
            </Badge>
            <Link
              to={LEAVE_NOTES_PATH}
              className="link -my-2 ml-auto flex min-h-11 items-center text-sm whitespace-nowrap md:text-base"
            >
              {t('Leave notes')}
            </Link>
          </div>
          <div className="grid grid-cols-2 gap-2 max-sm:w-full sm:flex">
            <select
              aria-label={t('Class')}
              className="control font-semibold sm:w-44"
              value={chosen.id}
              onChange={({ target }) => void navigate(pathTo(target.value))}
            >
              {classes.map((each) => (
                <option key={each.id} value={each.id}>
                  {isTaken(each)
                    ? t('{{title}} · taken', { title: className(each) })
                    : className(each)}
                </option>
              ))}
            </select>
            <DayPicker value={date} onChange={setDate} />
          </div>
        </div>
        {school.hasRollCalls && date === today && rollLink(school, chosen.id, isTaken(chosen))}
        <ClassRegister
          key={`${chosen.id} ${date}`}
          classId={chosen.id}
          title={className(chosen)}
          date={date}
          today={today}
          week={week}
          tip={chosen.id === demo?.classId && date === today ? demo.childName : undefined}
        />
      </>
    );
  }

  return (
    <Loaded
      query={useClassesOrKept(date)}
      failure={t('Failed to load attendance records')}
      rows={8}
    >
      {show}
    </Loaded>
  );
}
