import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import type { Slip } from '#contracts/school/families';
import type { Reply } from '#contracts/routes';
import { t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { api } from '../../../lib/api';

interface Props<Result> {
  whom: { classId?: string };
  /** "5th-A", or "the whole school" */
  name: string;
  onDone: (result: Result) => void;
  onClose: () => void;
}

export function MailDialog({
  whom,
  name,
  onDone,
  onClose,
}: Props<Reply<'POST /guardian-invitations'>>): ReactElement {
  const send = useMutation({
    mutationFn: () => api('POST /guardian-invitations', { body: whom }),
    onSuccess: (result) => {
      onDone(result);
      onClose();
    },
  });
  return (
    <ActionDialog
      title={t('Invite the families of {{name}}?', { name })}
      description={t(
        'Each guardian who has an email on your roster, and no account linked yet, gets a link to join.',
      )}
      action={t('Send invitations')}
      mutation={send}
      onClose={onClose}
    />
  );
}

export function SlipsDialog({ whom, name, onDone, onClose }: Props<Slip[]>): ReactElement {
  const make = useMutation({
    mutationFn: () => api('POST /guardian-invitations/slips', { body: whom }),
    onSuccess: ({ items }) => {
      onDone(items);
      onClose();
    },
  });
  return (
    <ActionDialog
      title={t('Make slips for {{name}}?', { name })}
      description={t(
        'One for each pupil who has no parent linked. All of their earlier slips stop working, also those of pupils whose parents have joined.',
      )}
      action={t('Make slips')}
      mutation={make}
      onClose={onClose}
    />
  );
}
