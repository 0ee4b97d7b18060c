import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { PupilReach } from '#contracts/school/circulars';
import { t } from '#domain/language';
import { reasonWord } from '#domain/school/reach-words';
import { CallLink } from '../../../components/call-link';
import { ShortList } from '../../../components/short-list';
import { pupilPath } from '../roster/paths';

interface Props {
  label: string;
  pupils: PupilReach[];
  /** How many show until the rest are asked for. */
  first?: number;
  /** What is said of a family, if not its reasons. */
  describe?: (pupil: PupilReach) => ReactNode;
}

/** Families to follow up, with the numbers to ring. A name leads to the page where contacts are mended. */
export function FamilyList({ label, pupils, first = 20, describe = why }: Props): ReactElement {
  return (
    <ShortList
      label={label}
      items={together(pupils)}
      first={first}
      className="divide-y divide-line"
    >
      {([pupil, ...siblings]) => (
        <li
          key={pupil.studentId}
          className="flex flex-wrap items-center justify-between gap-x-4 pb-3 leading-snug"
        >
          <div className="min-w-0 wrap-anywhere">
            <p className="-mb-1.5 flex flex-wrap gap-x-4">
              {[pupil, ...siblings].map(({ studentId, name, className }) => (
                <Link
                  key={studentId}
                  to={pupilPath(studentId)}
                  className="inline-flex min-h-11 items-center gap-1.5"
                >
                  <span className="link">{name}</span>{' '}
                  <span className="text-sm whitespace-nowrap text-muted">{className}</span>
                </Link>
              ))}
            </p>
            <p className="text-sm empty:hidden">{describe(pupil)}</p>
          </div>
          <Numbers guardians={pupil.guardians} />
        </li>
      )}
    </ShortList>
  );
}

const why = ({ reasons }: PupilReach): string => reasons.map(reasonWord).join(' · ');

/** Siblings share a line if the same call would do for both. */
function together(pupils: PupilReach[]): [PupilReach, ...PupilReach[]][] {
  const lines = new Map<string, [PupilReach, ...PupilReach[]]>();
  for (const pupil of pupils) {
    const key = JSON.stringify([pupil.family, pupil.reasons, pupil.guardians]);
    const line = lines.get(key);
    if (line) line.push(pupil);
    else lines.set(key, [pupil]);
  }
  return [...lines.values()];
}

export function Numbers({ guardians }: Pick<PupilReach, 'guardians'>): ReactElement {
  return (
    <div className="flex flex-wrap gap-2 pt-1.5">
      {guardians.map(({ name, phone }, place) => (
        <CallLink key={place} phone={phone}>
          {[name, phone].filter(Boolean).join(' · ')}
        </CallLink>
      ))}
      {guardians.length === 0 && (
        <p className="text-sm text-muted">{t('The school holds no number.')}</p>
      )}
    </div>
  );
}
