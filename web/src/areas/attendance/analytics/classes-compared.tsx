import type { ReactElement } from 'react';
import type { SchoolTrend } from '#contracts/attendance/analytics';
import { t } from '#domain/language';
import { bandOf } from '#domain/attendance/percentage';
import { Section } from '../../../components/page';
import { cx } from '../../../lib/cx';
import { formatAttendance } from './wording';

interface Props {
  classes: SchoolTrend['classes'];
  onSelect: (classId: string) => void;
}

const FILLS = { green: 'bg-good-500', yellow: 'bg-warn-500', red: 'bg-danger-500' };

/** Bars that lie down, since a phone's axis has no room for the names of thirty classes. */
export function ClassesCompared({ classes, onSelect }: Props): ReactElement {
  const ranked = classes.toSorted(
    (a, b) => (a.summary.percent ?? 101) - (b.summary.percent ?? 101),
  );
  return (
    <Section
      card
      title={t('Classes compared')}
      lead={t('Lowest attendance first. Choose a class to see its pupils.')}
    >
      <ol className="-mx-2 columns-2 gap-x-1 sm:columns-3 sm:gap-x-4 lg:columns-5">
        {ranked.map(({ classId, name, summary }) => {
          const band = bandOf(summary);
          return (
            <li key={classId} className="break-inside-avoid">
              <button
                type="button"
                disabled={!band}
                className="block min-h-11 w-full rounded-lg px-2 py-1 text-left enabled:hover:bg-paper disabled:cursor-default"
                onClick={() => onSelect(classId)}
              >
                <span className="flex justify-between gap-2">
                  <span className="min-w-0 font-semibold">{name}</span> {formatAttendance(summary)}
                </span>
                <span className="block h-2 overflow-hidden rounded-full bg-wash">
                  {band && (
                    <span
                      className={cx('block h-full rounded-full', FILLS[band])}
                      style={{ width: `${summary.percent ?? 0}%` }}
                    />
                  )}
                </span>
              </button>
            </li>
          );
        })}
      </ol>
    </Section>
  );
}
