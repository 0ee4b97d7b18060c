import type { ReactElement } from 'react';
import type { SignedUpSchool } from '#contracts/accounts/accounts';
import { t } from '#domain/language';
import { CheckField } from '../../../components/check-field';
import { Notice } from '../../../components/notice';

interface Props {
  school: SignedUpSchool;
  value: boolean;
  onChange: (isOwn: boolean) => void;
}

/** What somebody typed with this address, for its owner to claim. */
export function ClaimSchool({ school, value, onChange }: Props): ReactElement {
  const { name, principalName, address, city, state, phone } = school;
  return (
    <>
      <Notice tone="info" title={t('A school was signed up with this address')}>
        <span className="block font-semibold wrap-anywhere">{name}</span>
        <span className="block wrap-anywhere">{[address, city, state].join(', ')}</span>
        <span className="block wrap-anywhere">
          {principalName} · {phone}
        </span>
      </Notice>
      <CheckField
        label={t('I signed this school up')}
        hint={t('Tick this only if you typed these details.')}
        value={value}
        onChange={onChange}
      />
    </>
  );
}
