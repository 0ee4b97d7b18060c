import { Siren } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { t } from '#domain/language';
import { ButtonLink } from '../../../components/button';
import { reportMissingPath } from '../../../lib/paths';

type Props = Pick<ComponentProps<typeof ButtonLink>, 'variant' | 'className' | 'onClick'> & {
  studentId?: string;
};

export function ReportLink({ studentId, ...rest }: Props): ReactElement {
  return (
    <ButtonLink variant="alarm" icon={Siren} to={reportMissingPath(studentId)} {...rest}>
      {t('Report missing')}
    </ButtonLink>
  );
}
