import { CalendarDays, Paperclip, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import type { NoticeView } from '#contracts/school/circulars';
import type { SchoolView } from '#contracts/school/settings';
import { t } from '#domain/language';
import { Badge } from '../../../components/badge';
import { formatMoment } from '../../../lib/time';

/** When, to whom and from whom. */
export function Byline({
  notice,
  school,
}: {
  notice: NoticeView;
  school: SchoolView;
}): ReactElement {
  const { at, audience, author } = notice;
  return (
    <span className="block text-sm text-muted">
      {[formatMoment(at, school.timeZone), audience ?? t('Whole school'), author]
        .filter(Boolean)
        .join(' · ')}
    </span>
  );
}

export function NoticeBadges({ notice }: { notice: NoticeView }): ReactElement {
  const { kind, attachment, isCancelled } = notice;
  return (
    <>
      {kind !== 'notice' && (
        <Badge tone="info" icon={CalendarDays}>
          {t('Calendar')}
        </Badge>
      )}
      {attachment && (
        <Badge tone="neutral" icon={Paperclip}>
          {t('Attachment')}
        </Badge>
      )}
      {isCancelled && (
        <Badge tone="warn" icon={Undo2}>
          {t('Taken back')}
        </Badge>
      )}
    </>
  );
}
