import type { ReactElement } from 'react';
import { plural, t } from '#domain/language';
import { OneOf } from '../../../components/choices';
import { classChoices } from '../settings/class-names';
import { useClasses } from '../settings/queries';

interface Props {
  label: string;
  today: string;
  value: string;
  /** A class not to offer. */
  except?: string;
  onChange: (classId: string) => void;
}

/** Chooses a class for a pupil. A full one is pointed out, not refused. */
export function ClassField({ label, today, value, except, onChange }: Props): ReactElement {
  const query = useClasses(today);
  const classes = query.data?.filter(({ id }) => id !== except);
  const chosen = classes?.find(({ id }) => id === value);
  let hint = classes?.length === 0 ? t('Add a class on the roster first') : undefined;
  if (chosen?.capacity) {
    const free = chosen.capacity - chosen.studentCount;
    hint =
      free > 0
        ? plural('{{count}} seat free', '{{count}} seats free', free)
        : plural(
            'Full: {{taken}} of {{count}} seat',
            'Full: {{taken}} of {{count}} seats',
            chosen.capacity,
            { taken: chosen.studentCount },
          );
  }
  return (
    <OneOf
      required
      label={label}
      hint={hint}
      error={query.error?.message}
      choices={[
        { value: '', label: classes ? t('Choose') : t('Loading…') },
        ...classChoices(classes ?? []),
      ]}
      value={value}
      onChange={onChange}
    />
  );
}
