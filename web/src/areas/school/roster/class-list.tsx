import { Pencil, School } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import type { ClassView } from '#contracts/school/roster';
import { className } from '#domain/grades';
import { plural, t } from '#domain/language';
import { Badge } from '../../../components/badge';
import { IconButton } from '../../../components/button';
import { EmptyState } from '../../../components/empty-state';
import { listed } from '../../../lib/words';
import { ClassDialog } from './class-dialog';
import { ROSTER_PATH } from './paths';

interface Props {
  classes: ClassView[];
  manages: boolean;
}

export function ClassList({ classes, manages }: Props): ReactElement {
  const [editing, setEditing] = useState<ClassView | null>(null);
  return (
    <>
      {classes.length === 0 ? (
        <EmptyState icon={School} title={t('No classes yet')}>
          {manages
            ? t('Add one, or import your roster, which makes its classes for you.')
            : t('Ask the office to assign you a class.')}
        </EmptyState>
      ) : (
        <ul
          aria-label={t('Classes')}
          className="grid grid-cols-1 gap-3 sm:grid-cols-2 xl:grid-cols-3"
        >
          {classes.map((each) => (
            <ClassCard key={each.id} of={each} onEdit={manages ? setEditing : undefined} />
          ))}
        </ul>
      )}
      {editing && <ClassDialog existing={editing} onClose={() => setEditing(null)} />}
    </>
  );
}

function ClassCard({
  of,
  onEdit,
}: {
  of: ClassView;
  onEdit?: (chosen: ClassView) => void;
}): ReactElement {
  const { id, studentCount, capacity, teachers } = of;
  const over = capacity ? studentCount - capacity : -1;
  return (
    <li className="card px-4 pt-1.5 pb-3">
      <div className="flex items-center gap-2">
        <Link
          to={`${ROSTER_PATH}?class=${id}`}
          className="link mr-auto flex min-h-11 min-w-11 items-center text-lg wrap-anywhere"
        >
          {className(of)}
        </Link>
        {over >= 0 && (
          <Badge tone="warn">{over > 0 ? t('{{over}} over capacity', { over }) : t('Full')}</Badge>
        )}
        {onEdit && (
          <IconButton
            icon={Pencil}
            label={t('Edit {{name}}', { name: className(of) })}
            className="-mr-2 text-muted"
            onClick={() => onEdit(of)}
          />
        )}
      </div>
      <p className="leading-snug">
        {plural('{{count}} pupil', '{{count}} pupils', studentCount)}
        {capacity && (
          <span className="text-muted">
            {' '}
            · {plural('{{count}} seat', '{{count}} seats', capacity)}
          </span>
        )}
      </p>
      <p className="text-sm text-muted">{listed(teachers) || t('No teacher assigned')}</p>
    </li>
  );
}
