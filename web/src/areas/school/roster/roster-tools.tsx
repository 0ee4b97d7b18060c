import { CalendarClock, Download, GraduationCap, Upload } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { ClassView } from '#contracts/school/roster';
import { t } from '#domain/language';
import { Button, ButtonLink } from '../../../components/button';
import { ExportDialog } from './export-dialog';
import { ROSTER_PATH } from './paths';

const SCREENS = [
  { path: 'import', label: t('Import pupils'), icon: Upload },
  { path: 'attendance-import', label: t('Earlier attendance'), icon: CalendarClock },
  { path: 'promotion', label: t('Promote'), icon: GraduationCap },
];

interface Props {
  manages: boolean;
  classes: ClassView[];
  /** The class that the list is filtered by. */
  classId: string | undefined;
}

export function RosterTools({ manages, classes, classId }: Props): ReactElement {
  const [exporting, setExporting] = useState(false);
  return (
    <div className="flex flex-wrap gap-2 max-sm:w-full max-sm:*:grow max-sm:*:px-2">
      {manages &&
        SCREENS.map(({ path, label, icon }) => (
          <ButtonLink key={path} variant="secondary" icon={icon} to={`${ROSTER_PATH}/${path}`}>
            {label}
          </ButtonLink>
        ))}
      <Button variant="secondary" icon={Download} onClick={() => setExporting(true)}>
        {t('Export')}
      </Button>
      {exporting && (
        <ExportDialog classes={classes} classId={classId} onClose={() => setExporting(false)} />
      )}
    </div>
  );
}
