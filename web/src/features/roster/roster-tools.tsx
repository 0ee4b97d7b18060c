import { GraduationCap, Upload } from 'lucide-react';
import type { ReactElement } from 'react';
import type { ClassView } from '#contracts/roster';
import { ButtonLink } from '../../components/button';
import { ROSTER_PATH } from './paths';

export function RosterTools(_: { filtered: ClassView | undefined }): ReactElement {
  return (
    <div className="grid grid-cols-2 gap-2 max-sm:w-full max-sm:*:px-2 sm:flex sm:flex-wrap">
      <ButtonLink variant="secondary" icon={Upload} to={`${ROSTER_PATH}/import`}>
        Import pupils
      </ButtonLink>
      <ButtonLink variant="secondary" icon={GraduationCap} to={`${ROSTER_PATH}/promotion`}>
        Promote
      </ButtonLink>
    </div>
  );
}
