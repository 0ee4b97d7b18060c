import { type ReactElement, type SyntheticEvent, useState } from 'react';
import type { ExamView, GridRow } from '#contracts/results/exams';
import { plural, t } from '#domain/language';
import { Button } from '../../../components/button';
import { api } from '../../../lib/api';
import { hasCode } from '../../../lib/api-error';
import { useSave } from '../../../lib/mutations';
import { refetchStale } from '../../../lib/query-client';
import { type Line, textOf, useDraft } from './draft';
import { PublishDialog } from './exam-dialogs';
import { LeaveGuard } from './leave-guard';
import { ScoreGrid } from './score-grid';

export function MarksSheet({ exam, rows }: { exam: ExamView; rows: GridRow[] }): ReactElement {
  const { id, maxMarks, publishedAt, entered, pupils } = exam;
  const { lines, updateDraft } = useDraft(id, rows, maxMarks);
  const [publishing, setPublishing] = useState(false);
  const unsaved = lines.filter((line) => line.unsaved);
  const wrong = lines.filter((line) => line.error).length;
  const conflicts = lines.filter((line) => line.conflict).length;

  // Only the cells that changed are sent, so two people can share one grid.
  const save = useSave(
    ['exams'],
    async (sent: Line[]) => {
      const changes = sent.filter((line) => line.unsaved);
      const marks = changes.map(({ studentId, typed, over }) => ({
        studentId,
        score: typed ?? null,
        was: over,
      }));
      try {
        await api('PUT /exams/:id/marks', { params: { id }, body: { marks } });
      } catch (error) {
        // The grid shows each conflict once it has the other person's marks.
        if (hasCode(error, 'changed-meanwhile')) await refetchStale('exams');
        throw error;
      }
    },
    t('Marks saved'),
    (sent) =>
      updateDraft((now) => {
        const typedSince = sent.flatMap(({ studentId, text, typed }) => {
          const cell = now[studentId];
          return cell && cell.text !== text
            ? [[studentId, { ...cell, over: typed ?? null }] as const]
            : [];
        });
        return Object.fromEntries(typedSince);
      }),
  );

  function submit(event: SyntheticEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (wrong + conflicts === 0) save.mutate(lines);
    else event.currentTarget.querySelector<HTMLElement>('[aria-invalid]')?.focus();
  }

  let status = t('{{entered}} of {{pupils}} entered', { entered, pupils });
  if (unsaved.length > 0)
    status = plural('{{count}} unsaved change', '{{count}} unsaved changes', unsaved.length);
  if (conflicts > 0)
    status = plural(
      '{{count}} mark was changed by someone else',
      '{{count}} marks were changed by someone else',
      conflicts,
    );
  if (wrong > 0) status = plural('{{count}} cell to correct', '{{count}} cells to correct', wrong);

  return (
    <>
      <form onSubmit={submit}>
        <div className="card overflow-hidden md:rounded-b-none">
          <ScoreGrid
            lines={lines}
            maxMarks={maxMarks}
            onType={({ studentId, over }, text) =>
              updateDraft((now) => ({ ...now, [studentId]: { text, over } }))
            }
            onSettle={({ studentId, score, text }, keep) => {
              save.reset();
              const cell = { text: keep === 'mine' ? text : textOf(score), over: score };
              updateDraft((now) => ({ ...now, [studentId]: cell }));
            }}
          />
        </div>
        <div className="sticky bottom-0 z-10 -mt-px flex min-h-16 flex-wrap items-center gap-x-2 gap-y-1 border-line bg-white px-4 py-2 shadow-[0_-8px_16px_-12px_rgb(28_38_40/0.3)] max-md:-mx-4 max-md:border-y md:rounded-b-2xl md:border">
          {save.error && unsaved.length > 0 && (
            <p role="alert" className="w-full leading-snug text-danger-700">
              {save.error.message}
            </p>
          )}
          <p role="status" className="min-w-0 flex-1 leading-tight font-bold max-sm:text-sm">
            {status}
          </p>
          {!publishedAt && (
            <Button
              variant="secondary"
              className="max-sm:px-3"
              disabled={unsaved.length > 0 || entered === 0}
              onClick={() => setPublishing(true)}
            >
              {t('Publish')}
            </Button>
          )}
          <Button
            type="submit"
            className="max-sm:px-3"
            busy={save.isPending}
            disabled={unsaved.length === 0}
          >
            {t('Save Changes')}
          </Button>
        </div>
      </form>
      {unsaved.length > 0 && <LeaveGuard examId={id} />}
      {publishing && <PublishDialog exam={exam} onClose={() => setPublishing(false)} />}
    </>
  );
}
