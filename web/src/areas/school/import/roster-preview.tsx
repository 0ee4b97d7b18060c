import type { ReactElement } from 'react';
import type { ImportPreview, ListedPupil } from '#contracts/school/roster-import';
import { plural, t } from '#domain/language';
import { formatDate } from '../../../lib/dates';
import { listed } from '../../../lib/words';
import { rich } from '../../../lib/rich';
import { NotedPupils } from './noted-pupils';
import { PreviewBuses } from './preview-buses';
import { PreviewList } from './preview-list';

const SHORT_LIST = 10;

const fromDay = (day: string): string => t('from {{firstDay}}', { firstDay: formatDate(day) });

/** Changed addresses come first: a wrong one sends a child's whereabouts to a stranger. */
export function RosterPreview({ preview }: { preview: ImportPreview }): ReactElement {
  const { addressChanges, changed, created, newClasses, missing, unreachable } = preview;
  const losingFirst = addressChanges.toSorted(
    (a, b) => Number(b.endsAccess) - Number(a.endsAccess),
  );
  const firstDays = [...new Set(created.map(({ firstDay }) => firstDay))];
  const ofNewClasses =
    newClasses.length > 0
      ? t('New classes: {{newClasses}}', { newClasses: listed(newClasses) })
      : undefined;
  return (
    <>
      <PreviewList
        warn
        open
        title={plural(
          '{{count}} changed email or phone',
          '{{count}} changed emails and phones',
          addressChanges.length,
        )}
        lead={t('Alerts and calls will go to the new ones. Check each before you import.')}
        items={losingFirst}
      >
        {({ guardian, kind, from, to, pupils, endsAccess }) => (
          <>
            <p>
              <span className="font-semibold">{guardian ?? t('A guardian')}</span>{' '}
              <span className="text-sm text-muted">
                {t('for {{pupils}}', {
                  pupils: listed(pupils.map(({ name, className }) => `${name} (${className})`)),
                })}
              </span>
            </p>
            <Change what={kind === 'email' ? t('Email') : t('Phone')} from={from} to={to} />
            {endsAccess && (
              <p className="text-sm font-semibold text-danger-700">
                {t('The parent who signs in with the old address loses access.')}
              </p>
            )}
          </>
        )}
      </PreviewList>
      <NotedPupils notes={preview.notes} />
      <PreviewBuses buses={preview.buses} />
      <PreviewList
        title={[
          plural('{{count}} new pupil', '{{count}} new pupils', created.length),
          ...(firstDays.length === 1 ? firstDays.map(fromDay) : []),
        ].join(', ')}
        open={firstDays.length > 1 && created.length <= SHORT_LIST}
        lead={ofNewClasses}
        items={created}
      >
        {(pupil) => <Who pupil={pupil} />}
      </PreviewList>
      <PreviewList
        open={addressChanges.length === 0}
        title={plural('{{count}} changed pupil', '{{count}} changed pupils', changed.length)}
        lead={created.length === 0 ? ofNewClasses : undefined}
        items={changed}
      >
        {(pupil) => (
          <>
            <Who pupil={pupil} />
            {pupil.changes.map((change, index) => (
              <Change key={index} {...change} />
            ))}
          </>
        )}
      </PreviewList>
      <PreviewList
        title={plural(
          '{{count}} pupil missing from the file',
          '{{count}} pupils missing from the file',
          missing.length,
        )}
        lead={t('They stay on the roster. Withdraw any who have left from their own page.')}
        items={missing}
      >
        {(pupil) => <Who pupil={pupil} />}
      </PreviewList>
      <PreviewList
        warn
        title={plural(
          '{{count}} family that no alert can reach',
          '{{count}} families that no alert can reach',
          preview.unreachableFamilies,
        )}
        lead={t(
          "Add a guardian's email for these pupils, or a mobile number if SMS is on. An absence that no message reports goes to the office's call list.",
        )}
        items={unreachable}
      >
        {(pupil) => <Who pupil={pupil} />}
      </PreviewList>
    </>
  );
}

function Who({
  pupil,
}: {
  pupil: ListedPupil & { row?: number; firstDay?: string };
}): ReactElement {
  const { name, className, admissionNo, row, firstDay } = pupil;
  const facts = [
    className,
    admissionNo && t('No. {{admissionNo}}', { admissionNo }),
    firstDay && fromDay(firstDay),
    row && t('row {{row}}', { row }),
  ];
  return (
    <p>
      <span className="font-semibold">{name}</span>{' '}
      <span className="text-sm text-muted">{facts.filter(Boolean).join(' · ')}</span>
    </p>
  );
}

function Change({
  what,
  from,
  to,
}: ImportPreview['changed'][number]['changes'][number]): ReactElement {
  return (
    <p>
      <span className="text-muted">{what}:</span> {from ?? t('none')}{' '}
      <span className="text-muted">
        {rich('becomes {{value}}', { value: <span className="font-semibold text-ink">{to}</span> })}
      </span>
    </p>
  );
}
