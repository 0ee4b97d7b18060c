import { type ReactElement, useState } from 'react';
import { t } from '#domain/language';
import { Button } from '../../components/button';
import { FormDialog } from '../../components/form-dialog';
import { Notice } from '../../components/notice';
import { api } from '../../lib/api';
import { formatDate } from '../../lib/dates';
import { useRosterChange } from '../roster/queries';

export function WaitingPromotion({ from }: { from: string }): ReactElement {
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  const undo = useRosterChange(() => api('DELETE /promotions'), t('Promotion taken back'), close);
  const action = (
    <Button variant="secondary" onClick={() => setAsking(true)}>
      {t('Take it back')}
    </Button>
  );
  return (
    <>
      <Notice
        tone="info"
        title={t('A promotion is set for {{from}}', { from: formatDate(from) })}
        action={action}
      >
        {t('A transfer before then does not change the class that a pupil goes to.')}
      </Notice>
      {asking && (
        <FormDialog
          title={t('Take the promotion back?')}
          description={t('Every pupil stays in their present class, and you can plan it again.')}
          action={t('Take back')}
          status={undo}
          onSubmit={() => undo.mutate()}
          onClose={close}
        />
      )}
    </>
  );
}
