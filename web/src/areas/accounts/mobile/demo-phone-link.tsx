import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { buttonClass } from '../../../components/button';
import { useDemo } from '../../../lib/site';

export function DemoPhoneLink({ phone }: { phone: string }): ReactElement | null {
  const inboxUrl = useDemo()?.inboxUrl;
  if (!inboxUrl) return null;
  return (
    <a
      href={`${inboxUrl}?to=${encodeURIComponent(phone)}`}
      target="_blank"
      rel="noreferrer"
      className={buttonClass('secondary')}
    >
      {t("Find the code on the demo's phone")}
    </a>
  );
}
