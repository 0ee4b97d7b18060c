import { Check } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { t } from '#domain/language';
import { CallLink } from '../../../components/call-link';
import { Notice } from '../../../components/notice';
import { BarredAdults, CollectorChoice } from '../../school/custody/custody-adults';
import { BarredTaking } from '../rolls/taken-by-barred';
import type { Rider } from './bus-now';
import { BigButton } from './sheet';

interface Props {
  pupil: Rider;
  phone: string;
  onHandOver: (to: string) => void;
}

/** The adult is chosen first, and named on the button, since a slip here sends a child off with somebody. */
export function HandOver({ pupil: { name, custody }, phone, onHandOver }: Props): ReactElement {
  const [to, setTo] = useState<string>();
  if (!custody) {
    return (
      <Notice
        tone="warn"
        title={t('Do not hand over')}
        action={<CallLink phone={phone}>{t('Ring the office')}</CallLink>}
      >
        {t('This phone needs a signal to show who may collect {{name}}.', { name })}
      </Notice>
    );
  }
  const adult = custody.adults.find(({ id, standing }) => id === to && standing !== 'barred');
  return (
    <>
      <BarredAdults custody={custody} />
      <CollectorChoice
        custody={custody}
        offersAlone={!custody.askOffice}
        value={to}
        onChange={setTo}
      />
      {to && (adult ?? to === 'alone') ? (
        <BigButton icon={Check} className="sticky bottom-0" onClick={() => onHandOver(to)}>
          {adult
            ? t('Hand over to {{adult}}', { adult: adult.name ?? t('Guardian') })
            : t('Let {{name}} go alone', { name })}
        </BigButton>
      ) : (
        // As tall as the button, so that choosing an adult moves nothing.
        <p className="flex min-h-14 items-center leading-snug text-muted">
          {t('Somebody else, or nobody? Keep the child with you, and ring the office.')}
        </p>
      )}
      <BarredTaking name={name} custody={custody} onRecord={onHandOver} />
    </>
  );
}
