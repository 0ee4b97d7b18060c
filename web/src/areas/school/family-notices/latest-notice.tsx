import { ChevronRight, Megaphone } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import type { FamilyNotice } from '#contracts/school/circulars';
import { plural, t } from '#domain/language';
import { Section } from '../../../components/page';
import { FAMILY_NOTICES_PATH } from '../../../lib/paths';
import { needsAnswer, NoticeCard } from './notice-card';

export interface Props {
  notices: FamilyNotice[];
}

/** For the Overview: a notice that waits for an answer, or else one line that leads to them all. */
export default function LatestNotice({ notices }: Props): ReactElement {
  const waiting = notices.filter(needsAnswer);
  // An answered notice stays in place, so that a second tap cannot land on the next one.
  const [keptId, setKeptId] = useState<string>();
  const shown = notices.find(({ id }) => id === keptId) ?? waiting[0];
  const more = waiting.filter((each) => each !== shown).length;

  if (shown) {
    return (
      <div onClickCapture={() => setKeptId(shown.id)}>
        <Section card title={t('From the school')}>
          <NoticeCard notice={shown} />
          <Link to={FAMILY_NOTICES_PATH} className="link -my-2 flex min-h-11 items-center">
            {more > 0
              ? plural(
                  '{{count}} more notice needs your answer',
                  '{{count}} more notices need your answer',
                  more,
                )
              : t('All notices')}
          </Link>
        </Section>
      </div>
    );
  }
  return (
    <Link
      to={FAMILY_NOTICES_PATH}
      className="card flex items-center gap-3 px-4 py-2.5 leading-snug"
    >
      <Megaphone size={20} className="text-brand-700" />
      <span className="min-w-0 flex-1">
        <span className="block font-semibold text-brand-700">{t('Notices')}</span>{' '}
        <span className="block truncate text-sm text-muted">
          {notices.find(({ isCancelled }) => !isCancelled)?.text}
        </span>
      </span>
      <ChevronRight size={18} className="text-muted" />
    </Link>
  );
}
