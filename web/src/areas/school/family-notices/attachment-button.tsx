import { useMutation } from '@tanstack/react-query';
import { Paperclip } from 'lucide-react';
import type { ReactElement } from 'react';
import type { AttachmentView } from '#contracts/school/circulars';
import { t } from '#domain/language';
import { attachmentLabel } from '#domain/circulars';
import { ActionButton } from '../../../components/button';
import { api } from '../../../lib/api';
import { toastFailure } from '../../../lib/mutations';
import { saveFile } from '../../../lib/save-file';

export function AttachmentButton(props: { id: string; attachment: AttachmentView }): ReactElement {
  const download = useMutation({
    mutationFn: () => api('GET /notices/:id/attachment', { params: { id: props.id } }),
    onSuccess: saveFile,
    onError: toastFailure(t('The attachment could not be fetched')),
  });
  return (
    <ActionButton variant="secondary" icon={Paperclip} className="self-start" mutation={download}>
      {attachmentLabel(props.attachment)}
    </ActionButton>
  );
}
