import type { ReactElement } from 'react';
import type { GuardianLinkView } from '#contracts/school/families';
import { t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { api } from '../../../lib/api';
import { useAction } from '../../../lib/mutations';

export function EndLinkDialog({
  link,
  onClose,
}: {
  link: GuardianLinkView;
  onClose: () => void;
}): ReactElement {
  const { id, parent, childName } = link;
  const words =
    link.status === 'pending'
      ? {
          title: t("Decline {{name}}'s request?", { name: parent.name }),
          effect: link.candidates.some(({ caution }) => caution === 'barred')
            ? t('They are barred, so they will not be told.')
            : t('They will be told, and will see nothing about {{childName}}.', { childName }),
          action: t('Decline request'),
          done: t('Request declined'),
        }
      : {
          title: t("End {{name}}'s link?", { name: parent.name }),
          effect: t("They will no longer see {{childName}}'s attendance, or get alerts.", {
            childName,
          }),
          action: t('End link'),
          done: t('Link ended'),
        };
  const end = useAction(['links'], () => api('DELETE /guardian-links/:id', { params: { id } }), {
    done: words.done,
    onDone: onClose,
  });
  return (
    <ActionDialog
      danger
      title={words.title}
      description={words.effect}
      action={words.action}
      cancel={t('Cancel')}
      mutation={end}
      onClose={onClose}
    />
  );
}
