import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import type { Promotion } from '#contracts/school/pupils';
import type { Sent } from '#contracts/routes';
import { t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { api } from '../../../lib/api';
import { formatDate } from '../../../lib/dates';
import { ROSTER_PATH } from '../roster/paths';
import { useRosterChange } from '../roster/queries';
import { useSchool } from '../settings/queries';
import { PlanSummary } from './plan-summary';

interface Props {
  request: Sent<'POST /promotions', 'body'>;
  plan: Promotion;
  onClose: () => void;
}

export function ConfirmPromotion({ request, plan, onClose }: Props): ReactElement {
  const navigate = useNavigate();
  const from = formatDate(request.from);
  const isAhead = request.from > (useSchool().data?.today ?? request.from);
  const promote = useRosterChange(
    () => api('POST /promotions', { body: request }),
    isAhead
      ? t('A promotion is set for {{from}}', { from })
      : t('Pupils promoted from {{from}}', { from }),
    () => void navigate(ROSTER_PATH),
  );
  return (
    <ActionDialog
      title={t('Start the new year on {{from}}?', { from })}
      description={t(
        'Earlier days stay as they are. You can take it back until the new classes have marks.',
      )}
      action={t('Promote pupils')}
      cancel={t('Cancel')}
      mutation={promote}
      onClose={onClose}
    >
      <PlanSummary plan={plan} />
    </ActionDialog>
  );
}
