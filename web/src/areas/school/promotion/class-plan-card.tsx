import { ChevronDown } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { GRADES } from '#domain/grades';
import { plural, t } from '#domain/language';
import { Button } from '../../../components/button';
import { SelectField } from '../../../components/choices';
import { TextField } from '../../../components/field';
import { type ClassPlan, countOf, type Outcome } from './plan';

const OUTCOMES: Record<Outcome, string> = {
  promote: t('Promote'),
  hold: t('Hold back'),
  leave: t('Leaves'),
};

interface Props {
  plan: ClassPlan;
  /** The class's own section, offered when it is given somewhere to go. */
  section: string;
  /** What the destination will look like. */
  note: ReactElement | null;
  onDestination: (to: ClassPlan['to']) => void;
  onOutcome: (studentId: string, outcome: Outcome) => void;
}

export function ClassPlanCard({
  plan,
  section,
  note,
  onDestination,
  onOutcome,
}: Props): ReactElement {
  const { name, to, pupils } = plan;
  const [open, setOpen] = useState(false);
  const [held, leaving] = [countOf([plan], 'hold'), countOf([plan], 'leave')];
  const tally = [
    plural('{{count}} pupil', '{{count}} pupils', pupils.length),
    held > 0 && t('{{count}} held back', { count: held }),
    leaving > 0 && t('{{count}} leaving', { count: leaving }),
  ];
  const offered = Object.entries(OUTCOMES).filter(([outcome]) => to ?? outcome !== 'promote');

  return (
    <section aria-label={name} className="card p-4">
      <div className="grid grid-cols-[1fr_auto] items-center gap-x-6 gap-y-2 lg:grid-cols-[1fr_20rem_auto]">
        <div className="min-w-0">
          <h2 className="text-lg leading-tight font-bold">{name}</h2>
          <p className="text-sm text-muted">{tally.filter(Boolean).join(' · ')}</p>
        </div>
        <div className="max-lg:order-last max-lg:col-span-2">
          <div className="grid grid-cols-[3fr_2fr] gap-2 *:only:col-span-2">
            <SelectField
              label={t('Goes to')}
              placeholder={t('Leaves the school')}
              options={GRADES}
              value={to?.grade ?? ''}
              onChange={(value) => {
                const grade = GRADES.find((each) => each === value);
                onDestination(grade ? { grade, section: to?.section ?? section } : null);
              }}
            />
            {to && (
              <TextField
                required
                label={t('Section')}
                maxLength={20}
                pattern=".*\S.*"
                value={to.section}
                onChange={(value) => onDestination({ ...to, section: value })}
              />
            )}
          </div>
          {note}
        </div>
        <Button
          variant="quiet"
          aria-expanded={open}
          className="-mr-2"
          onClick={() => setOpen(!open)}
        >
          {t('Pupils')} <ChevronDown size={18} className={open ? 'rotate-180' : undefined} />
        </Button>
      </div>
      {open && (
        <ul className="mt-3 gap-x-8 border-t border-line pt-2 lg:columns-2">
          {pupils.map((pupil) => (
            <li key={pupil.id} className="flex break-inside-avoid items-center gap-2 py-1">
              <span className="min-w-6 text-sm text-muted">{pupil.rollNo}</span>
              <span className="min-w-0 flex-1 leading-tight">{pupil.name}</span>
              <select
                aria-label={pupil.name}
                className={`control w-32 shrink-0 ${pupil.outcome === (to ? 'promote' : 'leave') ? '' : 'bg-warn-50 font-semibold'}`}
                value={pupil.outcome}
                onChange={({ target }) => onOutcome(pupil.id, target.value as Outcome)}
              >
                {offered.map(([outcome, label]) => (
                  <option key={outcome} value={outcome}>
                    {label}
                  </option>
                ))}
              </select>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
