import { Landmark, Printer } from 'lucide-react';
import type { ReactElement } from 'react';
import type { IssueDetail } from '#contracts/safety/issues';
import { t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { ButtonLink } from '../../../components/button';
import { DialogButton } from '../../../components/dialog-button';
import { TextField } from '../../../components/field';
import { useFields } from '../../../components/use-fields';
import { api } from '../../../lib/api';
import { useSave } from '../../../lib/mutations';
import { searchPath } from '../../../lib/paths';
import { useManagesSchool } from '../../school/settings/queries';
import { Helplines } from './helplines';

export function describePolice({ station, firNo }: IssueDetail['police']): string | null {
  if (!station) return null;
  return firNo
    ? t('Police station: {{station}}. FIR {{firNo}}.', { station, firNo })
    : t('Police station: {{station}}. No FIR number yet.', { station });
}

/** The numbers to ring, the record of it, and the page to hand over. An FIR may follow the search. */
export function Police({ issue }: { issue: IssueDetail }): ReactElement {
  const manages = useManagesSchool();
  const record = describePolice(issue.police);
  return (
    <div className="flex flex-col gap-2">
      {!issue.accountedFor && <Helplines />}
      {record && <p className="leading-snug font-semibold">{record}</p>}
      <div className="flex flex-wrap gap-2 *:flex-auto *:px-3">
        {manages && (
          <DialogButton variant="secondary" icon={Landmark} label={t('Police record')}>
            {(close) => <PoliceDialog issue={issue} onClose={close} />}
          </DialogButton>
        )}
        <ButtonLink variant="secondary" icon={Printer} to={`${searchPath(issue.id)}/print`}>
          {t('Print')}
        </ButtonLink>
      </div>
    </div>
  );
}

function PoliceDialog({
  issue,
  onClose,
}: {
  issue: IssueDetail;
  onClose: () => void;
}): ReactElement {
  const form = useFields({ station: issue.police.station ?? '', firNo: issue.police.firNo ?? '' });
  const save = useSave(
    ['issues'],
    () => api('PUT /issues/:id/police', { params: { id: issue.id }, body: form.values }),
    t('Police record saved'),
    onClose,
  );
  return (
    <ActionDialog
      title={t('Police record')}
      description={t('This only records what you have done. Haazir never calls the police.')}
      action={t('Save')}
      mutation={save}
      fields={['station', 'firNo']}
      onClose={onClose}
    >
      <TextField
        label={t('Police station')}
        required
        maxLength={100}
        {...form.bind('station', save.error)}
      />
      <TextField
        label={t('FIR number')}
        hint={t('You can add it later.')}
        maxLength={40}
        {...form.bind('firNo', save.error)}
      />
    </ActionDialog>
  );
}
