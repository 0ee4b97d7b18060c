import { Check, ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { ClassView } from '#contracts/roster';
import { className } from '#domain/grades';
import { Section } from '../../components/page';
import { cx } from '../../lib/cx';
import { registerPath } from '../../lib/paths';
import { isTaken } from '../school/queries';

function stateOf(each: ClassView): string {
  if (isTaken(each)) return each.absent > 0 ? `${each.absent} absent` : 'None absent';
  return each.marked > 0 ? `${each.marked} of ${each.studentCount} marked` : 'Not taken';
}

export function ClassGrid({ classes }: { classes: ClassView[] }): ReactElement {
  return (
    <Section card title="Today's registers" lead="Choose a class to take or read its register">
      <ul className="grid grid-cols-3 gap-2 lg:grid-cols-6">
        {classes
          .filter(({ studentCount }) => studentCount > 0)
          .map((each) => {
            const taken = isTaken(each);
            return (
              <li key={each.id} className="grid grid-cols-1">
                <Link
                  to={registerPath(each.id)}
                  className={cx(
                    'rounded-xl border p-2 transition-colors md:px-3 md:py-2.5',
                    taken
                      ? 'border-line hover:bg-paper'
                      : 'border-warn-200 bg-warn-50 hover:border-warn-500',
                  )}
                >
                  <span className="flex items-center justify-between font-bold">
                    <span className="min-w-0">{className(each)}</span>
                    {taken ? (
                      <Check size={16} role="img" aria-label="Taken" className="text-good-700" />
                    ) : (
                      <ChevronRight size={16} className="text-warn-700" />
                    )}
                  </span>
                  <span
                    className={cx(
                      'block text-sm leading-tight',
                      !taken
                        ? 'font-semibold text-warn-700'
                        : each.absent > 0
                          ? 'text-danger-700'
                          : 'text-muted',
                    )}
                  >
                    {stateOf(each)}
                  </span>
                </Link>
              </li>
            );
          })}
      </ul>
    </Section>
  );
}
