import { FileSpreadsheet, Upload } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '#domain/language';

interface Props {
  label: string;
  name: string | undefined;
  disabled: boolean;
  onFile: (file: File) => void;
}

/** The input itself covers the box, so the browser handles a dropped file as it does a chosen one. */
export function FileDrop({ label, name, disabled, onFile }: Props): ReactElement {
  const Icon = name ? FileSpreadsheet : Upload;
  return (
    <div className="relative flex flex-col items-center rounded-2xl border-2 border-dashed border-brand-200 bg-brand-50/50 px-4 py-7 text-center outline-brand-700 hover:bg-brand-50 has-focus-visible:outline-2">
      <Icon size={28} className="mb-2 text-brand-700" />
      <p className="max-w-full font-semibold">{name ?? t('Choose a file, or drop it here')}</p>
      <p className="text-sm text-muted">
        {name
          ? t('Choose again to use another file')
          : t('Excel (XLSX or XLS), ODS, CSV or TSV, up to 10 MB')}
      </p>
      <input
        type="file"
        accept=".xlsx,.xls,.ods,.csv,.tsv,.txt,text/csv"
        aria-label={label}
        disabled={disabled}
        className="absolute inset-0 size-full cursor-pointer opacity-0"
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onFile(file);
          // Otherwise choosing the same file after mending it would fire no change.
          target.value = '';
        }}
      />
    </div>
  );
}
