import { useMutation } from '@tanstack/react-query';
import { FileSpreadsheet, FileText } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { FileFormat } from '#contracts/files';
import type { ClassView } from '#contracts/school/roster';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { Dialog } from '../../../components/dialog';
import { Failure } from '../../../components/failure';
import { api } from '../../../lib/api';
import { saveFile } from '../../../lib/save-file';
import { ClassFilter } from '../settings/class-filter';

const FORMATS = [
  { format: 'xlsx', label: t('Excel file'), icon: FileSpreadsheet, variant: 'primary' },
  { format: 'csv', label: t('CSV file'), icon: FileText, variant: 'secondary' },
] as const;

interface Props {
  classes: ClassView[];
  classId: string | undefined;
  onClose: () => void;
}

export function ExportDialog({ classes, classId: suggested, onClose }: Props): ReactElement {
  const [classId, setClassId] = useState(suggested);
  const download = useMutation({
    mutationFn: (format: FileFormat) => api('GET /roster/export', { query: { format, classId } }),
    onSuccess: (file) => {
      saveFile(file);
      onClose();
    },
  });
  return (
    <Dialog
      title={t('Export the roster')}
      description={t(
        "Enrolled pupils, with their guardians' phones and emails. The office can edit the file and import it again.",
      )}
      onClose={onClose}
    >
      <ClassFilter
        classes={classes}
        value={classId}
        onChange={(id) => setClassId(id || undefined)}
      />
      <Failure error={download.error} />
      <div className="mt-1 grid grid-cols-2 gap-2">
        {FORMATS.map(({ format, label, icon, variant }) => (
          <Button
            key={format}
            variant={variant}
            icon={icon}
            busy={download.isPending && download.variables === format}
            onClick={() => download.mutate(format)}
          >
            {label}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
