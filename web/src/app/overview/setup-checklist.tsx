import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import type { SchoolView, Setup } from '#contracts/school/settings';
import { t } from '#domain/language';
import { ButtonLink } from '../../components/button';
import { Loaded } from '../../components/loaded';
import { Section } from '../../components/page';
import { SOFT, SOLID } from '../../components/tones';
import { cx } from '../../lib/cx';
import { useSession } from '../../lib/session';
import { isComplete, useSetup } from '../../areas/school/settings/use-setup';

const STEPS = [
  {
    key: 'pupils',
    title: t('Import your roster'),
    text: t('The file that your office already has makes your classes, pupils and guardians.'),
    action: t('Import pupils'),
    tab: 'roster',
  },
  {
    key: 'calendar',
    title: t('Set your calendar'),
    text: t('Working days, bell time and holidays decide when a register is expected.'),
    action: t('Set the calendar'),
    tab: 'calendar',
  },
  {
    key: 'staff',
    title: t('Invite your teachers'),
    text: t('Each gets a sign-in of their own, which opens on their register.'),
    action: t('Invite staff'),
    tab: 'staff',
  },
  {
    key: 'families',
    title: t('Bring families in'),
    text: t('By mail, or with a printed slip that goes home with the pupil.'),
    action: t('Invite families'),
    tab: 'families',
  },
  {
    key: 'register',
    title: t('Take the first register'),
    text: t('Guardians on the roster are told of an absence, with or without an account.'),
    action: t('Take a register'),
    tab: 'attendance',
  },
] as const;

/** For the head and the office, until every step is done. */
export function SetupChecklist({ school }: { school: SchoolView }): ReactElement | null {
  const query = useSetup();
  // Most schools have nothing left to do, so no room is held for it while it loads.
  if (query.isPending || isComplete(query.data)) return null;
  return (
    <Loaded query={query} failure={t('Failed to load the set-up checklist')}>
      {(setup) => <Steps setup={setup} school={school} />}
    </Loaded>
  );
}

function Steps({ setup, school }: { setup: Setup; school: SchoolView }): ReactElement {
  const isHead = useSession().user?.role === 'head';
  const needsRoster = !setup.pupils && t('After the roster');
  const obstacles: Record<keyof Setup, string | false> = {
    pupils: false,
    calendar: false,
    staff: !isHead && t('The head does this'),
    families: needsRoster || (!school.approved && t('Once your school is approved')),
    register: needsRoster || (!school.attendanceEnabled && t('Attendance is switched off')),
  };
  const left = STEPS.filter(({ key }) => !setup[key]);
  const next = left.find(({ key }) => !obstacles[key]);
  return (
    <Section
      card
      title={t('Set up your school')}
      lead={t('{{done}} of {{total}} steps done', {
        done: STEPS.length - left.length,
        total: STEPS.length,
      })}
    >
      <ol className="divide-y divide-line">
        {STEPS.map((step, index) => {
          const done = setup[step.key];
          const obstacle = obstacles[step.key];
          return (
            <li key={step.key} className="flex gap-3 py-3 last:pb-0">
              <span
                className={cx(
                  'grid size-9 shrink-0 place-items-center rounded-full font-bold',
                  done ? SOLID.good : step === next ? SOLID.brand : SOFT.neutral,
                )}
              >
                {done ? <Check size={18} role="img" aria-label={t('Done')} /> : index + 1}
              </span>
              <div className="flex min-w-0 flex-1 flex-wrap items-center gap-x-3 gap-y-2">
                <div className="min-w-0 flex-1 basis-64 leading-snug">
                  <p className={done ? 'text-muted' : 'font-semibold'}>{step.title}</p>
                  {!done && <p className="text-sm text-muted">{step.text}</p>}
                </div>
                {done ? null : obstacle ? (
                  <p className="text-sm font-semibold text-muted">{obstacle}</p>
                ) : (
                  <ButtonLink
                    to={`/school-dashboard/${step.tab}`}
                    variant={step === next ? 'primary' : 'secondary'}
                    className="w-44"
                  >
                    {step.action}
                  </ButtonLink>
                )}
              </div>
            </li>
          );
        })}
      </ol>
    </Section>
  );
}
