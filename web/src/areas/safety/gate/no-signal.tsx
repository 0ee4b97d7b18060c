import { CloudOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { CallLink } from '../../../components/call-link';
import { Notice } from '../../../components/notice';
import { useManagesSchool } from '../../school/settings/queries';

export function NoSignal({ phone }: { phone: string | undefined }): ReactElement {
  const manages = useManagesSchool();
  return (
    <Notice
      tone="warn"
      icon={CloudOff}
      title={t('No signal: passes cannot be checked')}
      action={!manages && phone && <CallLink phone={phone}>{t('Ring the office')}</CallLink>}
    >
      {manages
        ? t(
            'Write down who leaves with whom, and record it when the signal is back. Guardians are told only then.',
          )
        : t('Let no child out by yourself. The office decides, and records the release.')}
    </Notice>
  );
}
