import { Camera, ImageUp, type LucideIcon } from 'lucide-react';
import { type ComponentProps, type ReactElement, useState } from 'react';
import { t } from '#domain/language';
import { buttonClass } from '../../../components/button';
import { toDataUrl } from './data-url';
import { Photo } from './photo';
import { shrink } from './shrink';

/** Naming these makes an iPhone convert its HEIC pictures. */
export const PICTURE_TYPES = 'image/jpeg,image/png,image/webp';

interface Props {
  name: string;
  /** The stored photo, which shows until another is chosen. */
  photoId: string | null;
  error?: string;
  onChange: (file: File) => void;
}

/** A photo from the camera or a file, shown before it is sent. */
export function PhotoField({ name, photoId, error, onChange }: Props): ReactElement {
  const [preview, setPreview] = useState<string | null>();
  async function choose(chosen: File): Promise<void> {
    // A save that is pressed before the picture has shrunk must still send it.
    onChange(chosen);
    const file = await shrink(chosen);
    onChange(file);
    setPreview(file === chosen ? null : await toDataUrl(file));
  }
  const pick = (label: string, Icon: LucideIcon, input?: ComponentProps<'input'>): ReactElement => (
    <label
      className={buttonClass(
        'secondary',
        `relative cursor-pointer px-2 outline-brand-700 has-focus-visible:outline-2 ${input ? 'pointer-fine:hidden' : ''}`,
      )}
    >
      <Icon size={18} />
      {label}
      <input
        type="file"
        accept={PICTURE_TYPES}
        className="sr-only"
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) void choose(file);
          target.value = '';
        }}
        {...input}
      />
    </label>
  );
  const fault =
    error ?? (preview === null ? t('This file cannot be shown. It may be no picture.') : undefined);
  return (
    <div>
      <div className="flex items-center gap-3">
        {preview ? (
          <img
            src={preview}
            alt={t('The chosen photo')}
            className="size-36 shrink-0 rounded-2xl object-cover object-[50%_25%]"
          />
        ) : (
          <Photo id={preview === null ? null : photoId} name={name} size="lg" />
        )}
        <div className="flex min-w-0 flex-1 flex-col gap-2">
          {pick(t('Take a photo'), Camera, { capture: 'environment' })}
          {pick(t('Choose a file'), ImageUp)}
        </div>
      </div>
      {fault && (
        <p role="alert" className="mt-1 text-sm text-danger-700">
          {fault}
        </p>
      )}
    </div>
  );
}
