import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { buttonClass } from '../../../components/button';
import { useDemo } from '../../../lib/site';

/** `beside` opens a new tab, for a page that must stay open while the link is followed. */
export function InboxLink({ beside }: { beside?: boolean }): ReactElement | null {
  const inboxUrl = useDemo()?.inboxUrl;
  if (!inboxUrl) return null;
  return (
    <a href={inboxUrl} target={beside ? '_blank' : undefined} className={buttonClass('secondary')}>
      {t('Find the link in the demo inbox')}
    </a>
  );
}
