import { ArrowDown, ArrowUp, Plus, X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { t } from '#domain/language';
import { LONGEST_STOP_NAME, MOST_STOPS } from '#domain/school/buses';
import { ActionDialog } from '../../../components/action-dialog';
import { Button, IconButton } from '../../../components/button';
import { Section } from '../../../components/page';
import { api } from '../../../lib/api';
import { useSave } from '../../../lib/mutations';
import { EditButton } from '../pupils/edit-button';
import type { BusDialogProps } from './bus-dialogs';

export function StopsCard({ bus }: Pick<BusDialogProps, 'bus'>): ReactElement {
  const [editing, setEditing] = useState(false);
  const edit = <EditButton label={t('Edit the stops')} onClick={() => setEditing(true)} />;
  return (
    <Section card title={t('Stops')} aside={edit}>
      {bus.stops.length === 0 ? (
        <p className="leading-snug text-muted">
          {t("None yet. With stops, the attendant's list follows the route.")}
        </p>
      ) : (
        <ol className="flex flex-col gap-2">
          {bus.stops.map(({ id, name }, index) => (
            <li key={id} className="flex items-center gap-3 leading-snug">
              <span className="grid size-7 shrink-0 place-items-center rounded-full bg-brand-50 text-sm font-bold text-brand-700">
                {index + 1}
              </span>
              <span className="min-w-0">{name}</span>
            </li>
          ))}
        </ol>
      )}
      {editing && <StopsDialog bus={bus} onClose={() => setEditing(false)} />}
    </Section>
  );
}

interface Row {
  key: string;
  id?: string;
  name: string;
}

function StopsDialog({ bus, onClose }: BusDialogProps): ReactElement {
  const [rows, setRows] = useState<Row[]>(bus.stops.map((stop) => ({ ...stop, key: stop.id })));
  const [added, setAdded] = useState(0);
  const stops = rows
    .filter(({ id, name }) => id ?? name.trim())
    .map(({ id, name }) => ({ id, name }));
  const save = useSave(
    ['buses'],
    () => api('PATCH /buses/:id', { params: { id: bus.id }, body: { stops } }),
    t('The stops are saved'),
    onClose,
  );
  function add(): void {
    setRows([...rows, { key: String(added), name: '' }]);
    setAdded(added + 1);
  }
  const move = (row: Row, to: number): void =>
    setRows(rows.filter((each) => each !== row).toSpliced(to, 0, row));
  return (
    <ActionDialog
      title={t('Stops of {{name}}', { name: bus.name })}
      description={t("In the morning's order. If you remove a stop, its riders stay on the bus.")}
      action={t('Save')}
      mutation={save}
      onClose={onClose}
    >
      {rows.map((row, index) => {
        const number = index + 1;
        return (
          <div key={row.key} className="-mr-2 flex items-center">
            <input
              aria-label={t('Stop {{number}}', { number })}
              className="control min-w-0 flex-1"
              required={Boolean(row.id)}
              autoFocus={!row.id}
              maxLength={LONGEST_STOP_NAME}
              value={row.name}
              onChange={({ target }) => setRows(rows.with(index, { ...row, name: target.value }))}
            />
            <IconButton
              icon={ArrowUp}
              label={t('Move stop {{number}} up', { number })}
              disabled={index === 0}
              onClick={() => move(row, index - 1)}
            />
            <IconButton
              icon={ArrowDown}
              label={t('Move stop {{number}} down', { number })}
              disabled={number === rows.length}
              onClick={() => move(row, index + 1)}
            />
            <IconButton
              icon={X}
              label={t('Remove stop {{number}}', { number })}
              onClick={() => setRows(rows.toSpliced(index, 1))}
            />
          </div>
        );
      })}
      {rows.length < MOST_STOPS && (
        <Button variant="secondary" icon={Plus} onClick={add}>
          {t('Add a stop')}
        </Button>
      )}
    </ActionDialog>
  );
}
