import type { ComponentProps, ReactElement } from 'react';
import { t } from '#domain/language';
import { CheckField } from '../../../components/check-field';

type Props = Pick<ComponentProps<typeof CheckField>, 'value' | 'onChange'>;

/** For the sign-up form. The notice opens beside it, so that nothing typed is lost. */
export function ConsentField(props: Props): ReactElement {
  return (
    <div className="flex flex-col">
      <CheckField
        label={t('I agree to the privacy notice')}
        hint={t('It says what is kept about your family, and why. You can also decide later.')}
        {...props}
      />
      <a
        href="/privacy"
        target="_blank"
        rel="noreferrer"
        className="link flex min-h-11 items-center self-start text-sm"
      >
        {t('Read the notice in a new tab')}
      </a>
    </div>
  );
}
