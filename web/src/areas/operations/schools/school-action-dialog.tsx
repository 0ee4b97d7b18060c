import type { ReactElement } from 'react';
import type { AdminSchool } from '#contracts/operations/admin';
import { t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { api } from '../../../lib/api';
import { useDialogAction } from '../admin/queries';

const ACTIONS = {
  approve: {
    route: 'POST /admin/schools/:id/approve',
    verb: t('Approve'),
    title: (name: string) => t('Approve {{name}}?', { name }),
    effect: t(
      'It will appear in search, and can send alerts to every family in its roster. Approve it only if you have checked that it is a real school.',
    ),
    failure: t('The school was not approved'),
  },
  reject: {
    route: 'POST /admin/schools/:id/reject',
    verb: t('Reject'),
    title: (name: string) => t('Reject {{name}}?', { name }),
    effect: t(
      'It leaves the waiting list and stays out of search. Its head is told. You can still approve it later.',
    ),
    failure: t('The school was not changed'),
  },
  delist: {
    route: 'POST /admin/schools/:id/reject',
    verb: t('Delist'),
    title: (name: string) => t('Delist {{name}}?', { name }),
    effect: t(
      'It leaves search, and its families get no more messages, not even about a missing child. Its head is told, and its records stay. You can approve it again.',
    ),
    failure: t('The school was not changed'),
  },
  remove: {
    route: 'DELETE /admin/schools/:id',
    verb: t('Remove'),
    title: (name: string) => t('Remove {{name}} for good?', { name }),
    effect: t(
      "The school, its roster and its staff's accounts are deleted, and its phone number and email are free again. This cannot be undone.",
    ),
    failure: t('The school was not changed'),
  },
} as const;
export type SchoolAction = keyof typeof ACTIONS;

interface Props {
  school: AdminSchool;
  action: SchoolAction;
  onClose: () => void;
}

export function SchoolActionDialog({ school, action, onClose }: Props): ReactElement {
  const { route, verb, title, effect, failure } = ACTIONS[action];
  const change = useDialogAction(
    failure,
    async () => {
      const done = await api(route, { params: { id: school.id } });
      return action === 'delist' ? { message: t('School delisted') } : done;
    },
    onClose,
  );
  return (
    <ActionDialog
      title={title(school.name)}
      description={effect}
      action={verb}
      cancel={t('Cancel')}
      danger={action !== 'approve'}
      mutation={change}
      onClose={onClose}
    />
  );
}
