import { useMutation } from '@tanstack/react-query';
import { ClipboardCheck, Download, X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { ImportResult } from '#contracts/roster';
import { Button, ButtonLink, buttonClass, IconButton } from '../../components/button';
import { Skeleton } from '../../components/loaded';
import { Notice } from '../../components/notice';
import { Section } from '../../components/page';
import { api } from '../../lib/api';
import { problemOf } from '../../lib/api-error';
import { refetchStale } from '../../lib/query-client';
import { counted } from '../../lib/words';
import { FileDrop } from './file-drop';
import { RowNotes } from './row-notes';

// The byte-order mark makes Excel keep names in Indian scripts when the file is saved again.
const TEMPLATE = `data:text/csv;charset=utf-8,${encodeURIComponent(
  '\uFEFFAdmission No,Name,Class,Section,Roll No,Date of Birth,Guardian Name,Guardian Phone,Guardian Email\r\n',
)}`;

function upload(file: File, dryRun: boolean): Promise<ImportResult> {
  return api('POST /roster/imports', { form: { file, dryRun: String(dryRun) } });
}

export function ImportPanel({ onClose }: { onClose?: () => void }): ReactElement {
  const preview = useMutation({ mutationFn: (file: File) => upload(file, true) });
  const save = useMutation({
    mutationFn: (file: File) => upload(file, false),
    onSuccess: () => refetchStale('roster', 'links'),
  });
  const file = preview.variables;
  const error = save.error ?? preview.error;
  const rowErrors = problemOf(error)?.errors?.filter((entry) => 'row' in entry) ?? [];
  const result = save.data ?? preview.data;

  function choose(chosen: File): void {
    save.reset();
    preview.mutate(chosen);
  }

  return (
    <Section
      card
      title="Import pupils"
      lead="A CSV file with one pupil a row. Nothing is saved until you have seen the preview."
      aside={
        onClose && (
          <IconButton
            icon={X}
            label="Close the import"
            className="-mr-2 self-start"
            onClick={onClose}
          />
        )
      }
    >
      <FileDrop name={file?.name} disabled={save.isPending} onFile={choose} />
      {preview.isPending && <Skeleton rows={1} />}
      {error && (
        <Notice tone="danger" title="The file was not imported">
          {error.message}
        </Notice>
      )}
      <RowNotes
        tone="danger"
        title={`${counted(rowErrors.length, 'thing')} to mend`}
        notes={rowErrors}
      />
      {save.isSuccess && (
        <Notice tone="good" title="Roster imported">
          No mail has been sent to families.
        </Notice>
      )}
      {result && <Figures result={result} />}
      {result && (
        <RowNotes
          tone="warn"
          title={counted(result.warnings.length, 'warning')}
          notes={result.warnings}
        />
      )}
      <div className="flex flex-wrap items-center justify-between gap-2 max-sm:*:w-full">
        <a href={TEMPLATE} download="haazir-roster-template.csv" className={buttonClass('quiet')}>
          <Download size={18} /> Download the template
        </a>
        {save.isSuccess ? (
          <ButtonLink to="/school-dashboard/attendance" icon={ClipboardCheck}>
            Take a register
          </ButtonLink>
        ) : (
          file &&
          result && (
            <Button
              busy={save.isPending}
              disabled={result.created + result.updated === 0}
              onClick={() => save.mutate(file)}
            >
              {result.created + result.updated === 0
                ? 'Nothing to change'
                : `Import ${counted(result.created + result.updated, 'pupil')}`}
            </Button>
          )
        )}
      </div>
    </Section>
  );
}

function Figures({ result }: { result: ImportResult }): ReactElement {
  const figures = { New: result.created, Updated: result.updated, Unchanged: result.unchanged };
  return (
    <dl className="grid grid-cols-3 gap-2 text-center">
      {Object.entries(figures).map(([label, count]) => (
        <div key={label} className="rounded-xl bg-paper p-2.5">
          <dt className="text-sm text-muted">{label}</dt>
          <dd className="text-2xl font-bold">{count}</dd>
        </div>
      ))}
    </dl>
  );
}
