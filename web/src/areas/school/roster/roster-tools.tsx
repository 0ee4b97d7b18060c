import { Bus, CalendarClock, Camera, Download, GraduationCap, Upload } from 'lucide-react';
import type { ReactElement } from 'react';
import type { ClassView } from '#contracts/school/roster';
import { t } from '#domain/language';
import { ButtonLink } from '../../../components/button';
import { DialogButton } from '../../../components/dialog-button';
import { BUS_SETUP_PATH } from '../buses/paths';
import { ExportDialog } from './export-dialog';
import { ROSTER_PATH } from './paths';

const SCREENS = [
  { path: 'import', label: t('Import pupils'), icon: Upload },
  { path: 'attendance-import', label: t('Earlier attendance'), icon: CalendarClock },
  { path: 'photos', label: t('Photos'), icon: Camera },
  { path: 'promotion', label: t('Promote'), icon: GraduationCap },
];

interface Props {
  manages: boolean;
  classes: ClassView[];
  /** The class that the list is filtered by. */
  classId: string | undefined;
}

export function RosterTools({ manages, classes, classId }: Props): ReactElement {
  return (
    <div className="flex flex-wrap gap-2 max-sm:w-full max-sm:*:grow max-sm:*:px-2">
      {manages &&
        SCREENS.map(({ path, label, icon }) => (
          <ButtonLink key={path} variant="secondary" icon={icon} to={`${ROSTER_PATH}/${path}`}>
            {label}
          </ButtonLink>
        ))}
      {manages && (
        <ButtonLink variant="secondary" icon={Bus} to={BUS_SETUP_PATH}>
          {t('Set up buses')}
        </ButtonLink>
      )}
      <DialogButton variant="secondary" icon={Download} label={t('Export')}>
        {(close) => <ExportDialog classes={classes} classId={classId} onClose={close} />}
      </DialogButton>
    </div>
  );
}
