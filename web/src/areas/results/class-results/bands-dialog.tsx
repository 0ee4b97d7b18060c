import { Plus, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { DEFAULT_GRADE_BANDS, type GradeBand } from '#domain/results/grade-bands';
import { t, tAs } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { Button, IconButton } from '../../../components/button';
import { useSaveSettings } from '../report-cards/queries';

const MOST_BANDS = 20;
const ROW = 'grid grid-cols-[1fr_1fr_2.75rem] gap-2';

interface Draft {
  key: number;
  grade: string;
  from: string;
}

function draftsOf(bands: GradeBand[]): Draft[] {
  return bands.map(({ grade, from }, key) => ({ key, grade, from: String(from) }));
}

function faultOf(drafts: Draft[]): string | undefined {
  const repeats = (values: unknown[]): boolean => new Set(values).size < values.length;
  if (drafts.some(({ grade, from }) => !grade.trim() || !from))
    return t('Give each grade a name and its lowest percentage.');
  if (repeats(drafts.map(({ grade }) => grade.trim()))) return t('Two grades have the same name.');
  const starts = drafts.map(({ from }) => Number(from));
  if (repeats(starts)) return t('Two grades start at the same percentage.');
  return starts.includes(0) ? undefined : t('The lowest grade must start at 0.');
}

interface Props {
  bands: GradeBand[];
  onClose: () => void;
}

export function BandsDialog({ bands, onClose }: Props): ReactElement {
  const [drafts, setDrafts] = useState(() => draftsOf(bands));
  const save = useSaveSettings();
  function change(key: number, part: Partial<Draft>): void {
    setDrafts(drafts.map((draft) => (draft.key === key ? { ...draft, ...part } : draft)));
  }
  function add(): void {
    const key = Math.max(0, ...drafts.map((draft) => draft.key)) + 1;
    setDrafts([...drafts, { key, grade: '', from: '' }]);
  }
  function mutate(): void {
    const gradeBands = drafts
      .map(({ grade, from }) => ({ grade, from: Number(from) }))
      .sort((a, b) => b.from - a.from);
    save.mutate({ gradeBands }, { onSuccess: onClose });
  }
  return (
    <ActionDialog
      title={t('Grade bands')}
      description={t(
        'They apply to this academic year and later ones. Past years keep their grades.',
      )}
      action={t('Save')}
      mutation={{ ...save, mutate }}
      blocked={faultOf(drafts)}
      onClose={onClose}
    >
      <div className="flex flex-col gap-1.5">
        <div aria-hidden className={`${ROW} text-sm font-semibold`}>
          <span>{tAs('exam', 'Grade')}</span>
          <span>{t('From (%)')}</span>
        </div>
        {drafts.map(({ key, grade, from }, index) => (
          <div key={key} className={ROW}>
            <input
              className="control"
              aria-label={t('Name of grade {{number}}', { number: index + 1 })}
              maxLength={12}
              value={grade}
              onChange={({ target }) => change(key, { grade: target.value })}
            />
            <input
              className="control"
              aria-label={t('Lowest percentage of grade {{number}}', { number: index + 1 })}
              type="number"
              inputMode="decimal"
              min={0}
              max={100}
              step={0.1}
              value={from}
              onChange={({ target }) => change(key, { from: target.value })}
            />
            <IconButton
              icon={Trash2}
              label={t('Remove grade {{number}}', { number: index + 1 })}
              className="text-muted"
              onClick={() => setDrafts(drafts.filter((draft) => draft.key !== key))}
            />
          </div>
        ))}
      </div>
      <div className="flex flex-wrap gap-2">
        <Button
          variant="secondary"
          icon={Plus}
          disabled={drafts.length >= MOST_BANDS}
          onClick={add}
        >
          {t('Add a grade')}
        </Button>
        <Button variant="quiet" onClick={() => setDrafts(draftsOf(DEFAULT_GRADE_BANDS))}>
          {t('Use the CBSE scale')}
        </Button>
      </div>
    </ActionDialog>
  );
}
