import { ChevronDown } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { NamedPupil } from '#contracts/safety/fleet';
import { t } from '#domain/language';
import { searchPath } from '../../../lib/paths';
import { pupilPath } from '../../school/roster/paths';

interface Props {
  title: string;
  pupils: NamedPupil[];
  isOpen?: boolean;
}

/** It unfolds by itself if one of them is missing. */
export function Names({ title, pupils, isOpen = false }: Props): ReactElement | null {
  if (pupils.length === 0) return null;
  return (
    <details open={isOpen || pupils.some(({ issueId }) => issueId)} className="group -my-1.5">
      <summary className="flex min-h-11 cursor-pointer list-none items-center gap-1 font-semibold text-brand-700">
        {title} ({pupils.length})
        <ChevronDown size={18} className="group-open:rotate-180" />
      </summary>
      <ul className="divide-y divide-line">
        {pupils.map(({ studentId, name, className, issueId }) => (
          <li key={studentId}>
            <Link
              to={issueId ? searchPath(issueId) : pupilPath(studentId)}
              className="flex min-h-11 items-center gap-2 hover:underline"
            >
              <span className="min-w-0 flex-1 leading-tight font-semibold">{name}</span>{' '}
              {issueId && <b className="text-sm text-danger-700">{t('Missing')}</b>}{' '}
              <span className="text-sm text-muted">{className}</span>
            </Link>
          </li>
        ))}
      </ul>
    </details>
  );
}
