import { Siren, UserX } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { ButtonLink } from '../../../components/button';
import { Dialog } from '../../../components/dialog';
import { SteadyButton } from '../../../components/steady-button';
import { reportMissingPath } from '../../../lib/paths';
import type { PupilOnDay } from './queries';

interface Props {
  subject: PupilOnDay;
  onNeverCame: () => void;
  onLeave?: () => void;
  onClose: () => void;
}

/** "Absent" would tell the family that the child never came, and start no search. */
export default function GoneDialog({
  subject,
  onNeverCame,
  onLeave,
  onClose,
}: Props): ReactElement {
  const { studentId, name } = subject;
  return (
    <Dialog
      title={t('Did {{name}} come to school today?', { name })}
      description={t('The register says so. Which is it?')}
      onClose={onClose}
    >
      <SteadyButton variant="secondary" icon={UserX} onClick={onNeverCame}>
        {t('{{name}} never came', { name })}
      </SteadyButton>
      <p className="-mt-2 text-center text-sm text-muted">
        {t('The mark was a slip, and becomes absent.')}
      </p>
      <ButtonLink variant="danger" icon={Siren} to={reportMissingPath(studentId)} onClick={onLeave}>
        {t('{{name}} was here and has gone', { name })}
      </ButtonLink>
      <p className="-mt-2 text-center text-sm text-muted">
        {t('You go on to Report missing, and the mark stays.')}
      </p>
    </Dialog>
  );
}
