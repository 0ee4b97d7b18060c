import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { buttonClass } from '../../../components/button';
import { hasPhone, PHONE_PATH, useDemo } from '../../../lib/site';

export function DemoPhoneLink({ phone }: { phone: string }): ReactElement | null {
  if (!hasPhone(useDemo())) return null;
  return (
    <a
      href={`${PHONE_PATH}?to=${encodeURIComponent(phone)}`}
      target="_blank"
      rel="noreferrer"
      className={buttonClass('secondary')}
    >
      {t("Find the code on the demo's phone")}
    </a>
  );
}
