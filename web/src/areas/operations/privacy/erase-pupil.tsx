import { Eraser } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import type { StudentDetail } from '#contracts/school/roster';
import { t } from '#domain/language';
import { ActionForm } from '../../../components/action-dialog';
import { Dialog } from '../../../components/dialog';
import { DialogButton } from '../../../components/dialog-button';
import { TextField } from '../../../components/field';
import { Notice } from '../../../components/notice';
import { api } from '../../../lib/api';
import { fieldErrors } from '../../../lib/api-error';
import { useSession } from '../../../lib/session';
import { Reauthenticate } from '../../accounts/reauthentication/reauthenticate';
import { ROSTER_PATH } from '../../school/roster/paths';
import { useRosterChange } from '../../school/roster/queries';

interface Props {
  pupil: StudentDetail;
  onClose: () => void;
}

export function EraseButton({ pupil }: Pick<Props, 'pupil'>): ReactElement | null {
  if (useSession().user?.role !== 'head') return null;
  return (
    <DialogButton variant="secondary" icon={Eraser} label={t('Erase')}>
      {(close) => <EraseDialog pupil={pupil} onClose={close} />}
    </DialogButton>
  );
}

function EraseDialog({ pupil: { id, name }, onClose }: Props): ReactElement {
  const navigate = useNavigate();
  const [typed, setTyped] = useState('');
  const erase = useRosterChange(
    async () => {
      await api('POST /students/:id/erase', { params: { id }, body: { name: typed } });
      await navigate(ROSTER_PATH);
    },
    t('{{name}} erased', { name }),
    onClose,
  );
  return (
    <Dialog
      title={t('Erase {{name}} for good?', { name })}
      description={t(
        "Their details, attendance, issues, exam marks and messages go, and so do contacts who have no other child here. Parents' accounts stay.",
      )}
      onClose={onClose}
    >
      <Notice tone="warn" title={t('This cannot be undone')}>
        {t(
          'Past registers and class figures will no longer include this pupil. Export first whatever the school must keep.',
        )}
      </Notice>
      <Reauthenticate>
        <ActionForm
          danger
          action={t('Erase')}
          cancel={t('Cancel')}
          mutation={erase}
          fields={['name']}
          onClose={onClose}
        >
          <TextField
            required
            label={t("Type the pupil's name to confirm")}
            autoComplete="off"
            error={fieldErrors(erase.error).name}
            value={typed}
            onChange={(text) => {
              setTyped(text);
              if (erase.isError) erase.reset();
            }}
          />
        </ActionForm>
      </Reauthenticate>
    </Dialog>
  );
}
