import { CalendarPlus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { StaffMember } from '#contracts/school/staff';
import { formatDay } from '#domain/days';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { Section } from '../../../components/page';
import { api } from '../../../lib/api';
import { useAction } from '../../../lib/mutations';
import { classNames } from '../settings/class-names';
import type { SchoolAndClasses } from '../settings/with-school';
import { SubstituteDialog } from './substitute-dialog';

export function Substitutes(props: SchoolAndClasses & { staff: StaffMember[] }): ReactElement {
  const { school, classes, staff } = props;
  const [naming, setNaming] = useState(false);
  const covers = staff
    .flatMap(({ name, substitutions }) => substitutions.map((each) => ({ ...each, name })))
    .sort((one, other) => one.date.localeCompare(other.date));
  const takeBack = useAction(
    ['school', 'attendance'],
    (id: string) => api('DELETE /substitutions/:id', { params: { id } }),
    { failure: t('The substitute still stands') },
  );
  return (
    <Section card title={t('Substitutes')}>
      {covers.length > 0 ? (
        <ul className="-my-2 divide-y divide-line">
          {covers.map(({ id, name, classId, date }) => (
            <li key={id} className="flex items-center gap-2 py-2">
              <div className="min-w-0 flex-1 leading-snug">
                <p className="font-semibold">{name}</p>
                <p className="text-sm text-muted">
                  {classNames(classes, [classId])} ·{' '}
                  {date === school.today ? t('Today') : formatDay(date)}
                </p>
              </div>
              <Button
                variant="quiet"
                className="-mr-3"
                busy={takeBack.isPending && takeBack.variables === id}
                onClick={() => takeBack.mutate(id)}
              >
                {t('Take back')}
              </Button>
            </li>
          ))}
        </ul>
      ) : (
        <p className="leading-snug text-muted">
          {t('When a teacher is away, give their class to a colleague for the day.')}
        </p>
      )}
      {classes.length > 0 && (
        <Button variant="secondary" icon={CalendarPlus} onClick={() => setNaming(true)}>
          {t('Name a substitute')}
        </Button>
      )}
      {naming && <SubstituteDialog {...props} onClose={() => setNaming(false)} />}
    </Section>
  );
}
