import type { ReactElement } from 'react';
import { t } from '#domain/language';

/** `after` says what the server is doing once it has the whole file. */
export function UploadProgress({ share, after }: { share: number; after: string }): ReactElement {
  const percent = Math.floor(share * 100);
  const sent = percent === 100;
  return (
    <div>
      <p className="mb-1 text-sm font-semibold">
        <span role="status">{sent ? after : t('Sending the file…')}</span> {!sent && `${percent}%`}
      </p>
      <div
        role="progressbar"
        aria-label={t('Upload')}
        aria-valuenow={percent}
        className="h-2.5 overflow-hidden rounded-full bg-wash"
      >
        <div
          className={`h-full rounded-full bg-brand-700 transition-[width] ${sent ? 'animate-pulse' : ''}`}
          style={{ width: `${percent}%` }}
        />
      </div>
    </div>
  );
}
