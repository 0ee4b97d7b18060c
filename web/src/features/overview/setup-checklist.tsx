import { useQuery } from '@tanstack/react-query';
import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import type { ClassView } from '#contracts/roster';
import { ButtonLink } from '../../components/button';
import { Section } from '../../components/page';
import { SOFT, SOLID } from '../../components/tones';
import { api } from '../../lib/api';
import { cx } from '../../lib/cx';
import { useSession } from '../../lib/session';
import { managesSchool } from '../school/queries';

/** Shown to the head and the office until the school has pupils and its first linked parent. */
export function SetupChecklist({ classes }: { classes: ClassView[] }): ReactElement | null {
  const linked = useQuery({
    queryKey: ['links', 'any'],
    queryFn: () => api('GET /guardian-links', { query: { status: 'active', limit: 1 } }),
    enabled: managesSchool(useSession().user),
  }).data;
  if (!linked || (linked.items.length > 0 && classes.length > 0)) return null;

  const steps = [
    {
      title: 'Import your roster',
      text: 'One CSV file makes your classes, pupils and guardians.',
      action: 'Import pupils',
      tab: 'roster',
      done: classes.length > 0,
    },
    {
      title: "Take today's register",
      text: 'Guardians on the roster are told of an absence from the first day.',
      action: 'Take a register',
      tab: 'attendance',
      done: classes.some(({ marked }) => marked > 0),
    },
    {
      title: 'Bring families in',
      text: `Ask parents to sign up at ${window.location.host}/register.`,
      action: 'See families',
      tab: 'families',
      done: false,
    },
  ];
  const next = steps.find(({ done }) => !done);
  return (
    <Section card title="Set up your school" lead="Three steps, and every child is covered">
      <ol className="divide-y divide-line">
        {steps.map((step, index) => (
          <li key={step.title} className="flex flex-wrap items-center gap-3 py-3 last:pb-0">
            <span
              className={cx(
                'grid size-9 place-items-center rounded-full font-bold',
                step.done ? SOLID.good : step === next ? SOLID.brand : SOFT.neutral,
              )}
            >
              {step.done ? <Check size={18} role="img" aria-label="Done" /> : index + 1}
            </span>
            <div className="min-w-0 flex-1 leading-snug">
              <p className="font-semibold">{step.title}</p>
              <p className="text-sm text-muted">{step.text}</p>
            </div>
            {step === next && (
              <ButtonLink to={`/school-dashboard/${step.tab}`} className="max-sm:w-full">
                {step.action}
              </ButtonLink>
            )}
          </li>
        ))}
      </ol>
    </Section>
  );
}
