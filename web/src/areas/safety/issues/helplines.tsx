import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { CallLink } from '../../../components/call-link';
import { ignoreSecondTap } from '../../../components/second-tap';

/** Links for a person to tap. Haazir itself never rings these. */
export function Helplines(): ReactElement {
  return (
    <div className="flex flex-wrap gap-2 *:flex-auto *:px-3" onClickCapture={ignoreSecondTap}>
      <CallLink phone="112">{t('Police 112')}</CallLink>
      <CallLink phone="1098">{t('Childline 1098')}</CallLink>
    </div>
  );
}
