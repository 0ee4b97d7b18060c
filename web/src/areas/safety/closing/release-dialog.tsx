import { type ReactElement, useState } from 'react';
import type { OpenPupil } from '#contracts/safety/closing';
import type { GateCheck } from '#contracts/safety/gate';
import { t } from '#domain/language';
import { ActionForm } from '../../../components/action-dialog';
import { Button } from '../../../components/button';
import { Dialog } from '../../../components/dialog';
import { Loaded } from '../../../components/loaded';
import { api } from '../../../lib/api';
import { useSave } from '../../../lib/mutations';
import { useReply } from '../../../lib/queries';
import { newId } from '../../attendance/offline/post-sightings';
import { BarredAdults, CollectorChoice } from '../../school/custody/custody-adults';
import { OfficeReleaseDialog } from '../gate/office-release-dialog';

interface Props {
  pupil: OpenPupil;
  onClose: () => void;
}

/** To a permitted adult in one step. Anybody else takes the office's release, with its reason. */
export function ReleaseDialog({ pupil: { studentId, name }, onClose }: Props): ReactElement {
  const query = useReply(['gate', 'check', studentId], 'POST /gate/checks', {
    body: { studentId },
  });
  const [isOther, setOther] = useState(false);
  if (isOther && query.data)
    return (
      <OfficeReleaseDialog
        visit={{ claim: { studentId, to: 'other' }, check: query.data, isAnswered: true }}
        onClose={onClose}
        onDone={onClose}
      />
    );
  return (
    <Dialog
      title={t('Release {{name}}', { name })}
      description={t('Record it only if you know who took the child.')}
      onClose={onClose}
    >
      <Loaded query={query} failure={t('The pupils could not be loaded')} rows={2}>
        {(check) => <Choice check={check} onOther={() => setOther(true)} onClose={onClose} />}
      </Loaded>
    </Dialog>
  );
}

function Choice(props: {
  check: GateCheck;
  onOther: () => void;
  onClose: () => void;
}): ReactElement {
  const { studentId, name, custody } = props.check;
  const [id] = useState(newId);
  const [to, setTo] = useState<string>();
  const release = useSave(
    ['issues'],
    () =>
      api('POST /sightings', { body: { sightings: [{ id, studentId, kind: 'released', to }] } }),
    t('{{name}} is released', { name }),
    props.onClose,
  );
  return (
    <ActionForm
      action={t('Record the release')}
      mutation={release}
      blocked={to ? undefined : t('Choose an adult')}
      onClose={props.onClose}
    >
      <BarredAdults custody={custody} />
      <CollectorChoice custody={custody} value={to} onChange={setTo} />
      <Button variant="secondary" onClick={props.onOther}>
        {t('Somebody else')}
      </Button>
    </ActionForm>
  );
}
