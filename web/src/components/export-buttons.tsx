import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import type { FileFormat } from '#contracts/files';
import { t } from '#domain/language';
import { Button } from './button';
import { toastFailure } from '../lib/mutations';
import { saveFile } from '../lib/save-file';

const FORMATS = [
  { format: 'xlsx', label: 'Excel' },
  { format: 'csv', label: 'CSV' },
] as const;

export function ExportButtons({
  fetchFile,
}: {
  fetchFile: (format: FileFormat) => Promise<Blob>;
}): ReactElement[] {
  const download = useMutation({
    mutationFn: fetchFile,
    onSuccess: saveFile,
    onError: toastFailure(t('The file could not be made')),
  });
  return FORMATS.map(({ format, label }) => (
    <Button
      key={format}
      variant="secondary"
      icon={Download}
      aria-label={t('Export as {{format}}', { format: label })}
      busy={download.isPending && download.variables === format}
      onClick={() => download.mutate(format)}
    >
      {label}
    </Button>
  ));
}
