import type { ReactElement } from 'react';
import type { Reach } from '#contracts/school/settings';
import { plural, t } from '#domain/language';
import { CallLink } from '../../../components/call-link';
import { Notice } from '../../../components/notice';

/** The families that the office has to tell by hand. */
export function NotReached({ pupils }: { pupils: Reach['notReached'] }): ReactElement {
  return (
    <>
      <Notice
        tone="warn"
        title={plural(
          "Nothing reached {{count}} pupil's family",
          "Nothing reached {{count}} pupils' families",
          pupils.length,
        )}
      >
        {t('Please ring them, or send word with the child.')}
      </Notice>
      <ul aria-label={t('Not reached')} className="divide-y divide-line">
        {pupils.map(({ studentId, name, className, guardians }) => (
          <li key={studentId} className="flex flex-col gap-2 py-2.5 leading-snug">
            <p className="wrap-anywhere">
              <b className="font-semibold">{name}</b>{' '}
              <span className="text-sm whitespace-nowrap text-muted">{className}</span>
            </p>
            <div className="flex flex-wrap gap-2">
              {guardians.map((guardian, place) => (
                <CallLink key={place} phone={guardian.phone}>
                  {[guardian.name, guardian.phone].filter(Boolean).join(' · ')}
                </CallLink>
              ))}
              {guardians.length === 0 && (
                <p className="text-sm text-muted">{t('The school holds no number.')}</p>
              )}
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}
