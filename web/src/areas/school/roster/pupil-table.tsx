import { type ReactElement, useMemo } from 'react';
import type { ClassView, StudentView } from '#contracts/school/roster';
import { t } from '#domain/language';
import { Select } from '../../../components/choices';
import { DataTable } from '../../../components/data-table';
import { Loaded } from '../../../components/loaded';
import { classesOrAll } from '../settings/class-names';
import { PUPIL_COLUMNS } from './pupil-columns';
import { usePupils } from './queries';
import { useRosterView } from './use-roster-view';

interface Props {
  enrolled: StudentView[];
  classes: ClassView[];
}

export function PupilTable({ enrolled, classes }: Props): ReactElement {
  const { classId, left, change } = useRosterView(classes);
  const leavers = usePupils('left', left);
  const pupils = left ? leavers.data : enrolled;
  const rows = useMemo(
    () => pupils?.filter((pupil) => !classId || pupil.classId === classId) ?? [],
    [pupils, classId],
  );
  const noneLeft = classId ? t('Nobody has left this class.') : t('Nobody has left the school.');
  const noneYet = classId ? t('No pupils in this class yet.') : t('No pupils in the school yet.');
  const nobody = left ? noneLeft : noneYet;

  const filters = (
    <div className="grid w-full grid-cols-2 gap-2 lg:ml-auto lg:w-80">
      <Select
        aria-label={t('Filter by class')}
        choices={classesOrAll(classes)}
        value={classId ?? ''}
        onChange={(chosen) => change({ class: chosen })}
      />
      <select
        aria-label={t('Enrolled or left')}
        className="control"
        value={left ? 'left' : ''}
        onChange={({ target }) => change({ show: target.value })}
      >
        <option value="">{t('Enrolled')}</option>
        <option value="left">{t('Have left')}</option>
      </select>
    </div>
  );
  return (
    <>
      {left && leavers.error && (
        <Loaded query={leavers} failure={t('Failed to load the pupils who have left')}>
          {() => null}
        </Loaded>
      )}
      <DataTable
        label={t('Pupils')}
        searchLabel={t('Search by name, number or phone')}
        columns={PUPIL_COLUMNS}
        rows={rows}
        filters={filters}
        empty={left && leavers.isPending ? t('Loading…') : pupils && nobody}
      />
    </>
  );
}
