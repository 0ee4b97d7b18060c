import type { ReactElement } from 'react';
import type { NamedPupil } from '#contracts/safety/fleet';
import { Checkbox } from '../../../components/checkbox';

interface Props {
  pupils: NamedPupil[];
  ticked: NamedPupil[];
  onChange: (ticked: NamedPupil[]) => void;
}

export function PupilTicks({ pupils, ticked, onChange }: Props): ReactElement {
  return (
    <ul className="max-h-64 divide-y divide-line overflow-y-auto rounded-xl border border-line empty:hidden">
      {pupils.map((pupil) => (
        <li key={pupil.studentId}>
          <label className="flex min-h-11 cursor-pointer items-center gap-2.5 px-3">
            <Checkbox
              checked={ticked.includes(pupil)}
              onChange={(on) =>
                onChange(on ? [...ticked, pupil] : ticked.filter((each) => each !== pupil))
              }
            />
            <span className="min-w-0 flex-1 font-semibold">{pupil.name}</span>{' '}
            <span className="text-sm text-muted">{pupil.className}</span>
          </label>
        </li>
      ))}
    </ul>
  );
}
