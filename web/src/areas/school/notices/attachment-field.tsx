import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { LoaderCircle, Paperclip, X } from 'lucide-react';
import { type ReactElement, useRef } from 'react';
import type { Reply } from '#contracts/routes';
import { t } from '#domain/language';
import { ATTACHMENT_MB } from '#domain/circulars';
import { Button, IconButton } from '../../../components/button';
import { api } from '../../../lib/api';

type Upload = UseMutationResult<Reply<'POST /notice-attachments'>, Error, File>;

/** A file goes up as soon as it is chosen, so that a refusal comes before the notice is sent. */
export function useAttachment(): Upload {
  return useMutation({
    mutationFn: (file: File) => {
      if (file.size > ATTACHMENT_MB * 1024 * 1024)
        throw new Error(t('The file is larger than {{most}} MB.', { most: ATTACHMENT_MB }));
      return api('POST /notice-attachments', { form: { file } });
    },
  });
}

export function AttachmentField({ upload }: { upload: Upload }): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  return (
    <div>
      <input
        ref={input}
        type="file"
        hidden
        accept="application/pdf,image/jpeg,image/png,image/webp"
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) upload.mutate(file);
          // Otherwise the same file could not be chosen twice.
          target.value = '';
        }}
      />
      {upload.isIdle ? (
        <Button variant="secondary" icon={Paperclip} onClick={() => input.current?.click()}>
          {t('Attach a PDF or a picture')}
        </Button>
      ) : (
        <p className="flex items-center gap-2 rounded-xl border border-line pl-3 font-semibold">
          {upload.isPending ? (
            <LoaderCircle size={18} className="animate-spin" />
          ) : (
            <Paperclip size={18} />
          )}
          <span className="min-w-0 flex-1 truncate">{upload.variables.name}</span>
          <IconButton icon={X} label={t('Remove the attachment')} onClick={upload.reset} />
        </p>
      )}
      {upload.error ? (
        <p role="alert" className="mt-1 text-sm text-danger-700">
          {upload.error.message} {t('Remove it to go on.')}
        </p>
      ) : (
        <p className="mt-1 text-sm text-muted">
          {t('One file, of up to {{most}} MB.', { most: ATTACHMENT_MB })}
        </p>
      )}
    </div>
  );
}
