import type { ReactElement } from 'react';
import type { NoticeDetail } from '#contracts/school/circulars';
import { locale, plural, t } from '#domain/language';
import { type Standing, STANDINGS } from '#domain/school/reach';
import { standingWord } from '#domain/school/reach-words';
import { Section } from '../../../components/page';
import { cx } from '../../../lib/cx';

const COLOURS: Record<Standing, string> = {
  answered: 'bg-good-500',
  delivered: 'bg-brand-700',
  sent: 'bg-brand-200',
  waiting: 'bg-line',
  left: 'bg-warn-500',
};

/** How many families stand where, and what that does and does not prove. */
export function ReachSummary({ notice }: { notice: NoticeDetail }): ReactElement {
  const { families, standings, hasPaidChannel, isSettled } = notice;
  const shown = STANDINGS.filter((standing) => standings[standing] > 0);
  const gone = (families - standings.waiting - standings.left).toLocaleString(locale());
  return (
    <Section
      card
      title={
        standings.sent > 0
          ? plural(
              'Sent to {{gone}} of {{count}} family',
              'Sent to {{gone}} of {{count}} families',
              families,
              { gone },
            )
          : plural(
              'Reached {{gone}} of {{count}} family',
              'Reached {{gone}} of {{count}} families',
              families,
              { gone },
            )
      }
    >
      <div aria-hidden className="flex h-3 gap-0.5 overflow-hidden rounded-full">
        {shown.map((each) => (
          <span
            key={each}
            className={cx('min-w-1', COLOURS[each])}
            style={{ flex: standings[each] }}
          />
        ))}
      </div>
      <dl className="flex flex-col gap-1">
        {shown.map((each) => (
          <div key={each} className="flex justify-between gap-3">
            <dt className="flex items-center gap-2">
              <span className={cx('size-3 shrink-0 rounded-full', COLOURS[each])} />
              {standingWord(each)}
            </dt>
            <dd className="font-bold">{standings[each].toLocaleString(locale())}</dd>
          </div>
        ))}
      </dl>
      {(standings.sent > 0 || !hasPaidChannel) && (
        <p className="text-sm leading-snug text-muted">
          {hasPaidChannel
            ? t(
                '“Sent” means that a provider took the message and no receipt has come. Mail and push never give one.',
              )
            : t(
                'Notices go by mail and push only, which give no receipts. “Sent” means that a mail server or push service took the message. To know that a family read it, ask for an answer.',
              )}
        </p>
      )}
      {isSettled && (
        <p className="text-sm text-muted">
          {t('These figures no longer follow its messages, and it cannot be sent again.')}
        </p>
      )}
    </Section>
  );
}
