import { Download, RefreshCw } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { RowNote } from '#contracts/problem';
import { plural, t } from '#domain/language';
import { Button } from '../../../components/button';
import { Figures } from '../../../components/figures';
import { Notice } from '../../../components/notice';
import { Section } from '../../../components/page';
import { ApiError, isTransient, problemOf } from '../../../lib/api-error';
import { saveFile } from '../../../lib/save-file';
import { listed } from '../../../lib/words';
import { ColumnMapping } from './column-mapping';
import { FileDrop } from './file-drop';
import { Questions } from './questions';
import { RowNotes } from './row-notes';
import { UploadProgress } from './upload-progress';
import type { Counts, Importing } from './use-import';

export interface ImportKind {
  lead: string;
  fileLabel: string;
  /** The button that saves so many changes. */
  importLabel: (count: number) => string;
  /** What an import did, as a sentence. */
  tally: (counts: Counts) => string;
  fields: Record<string, string>;
  template: { name: string; headers: string };
  done: { title: string; text: string };
}

interface Props {
  title: string;
  kind: ImportKind;
  importing: Importing<Counts & { warnings: RowNote[] }>;
  /** Further fields of the request. */
  options?: ReactNode;
  /** Where to go once it is saved. */
  next: ReactNode;
  /** What is left to do once it is saved. */
  toDo?: ReactNode;
  /** The details of the preview. */
  children?: ReactNode;
}

/** Choose a file, map its columns, read the preview, save. */
export function ImportForm({
  title,
  kind,
  importing,
  options,
  next,
  toDo,
  children,
}: Props): ReactElement {
  const { fileName, columns, result, error, stage, progress } = importing;
  const questions = problemOf(error)?.questions ?? [];
  const rowErrors = (problemOf(error)?.errors?.filter((entry) => 'row' in entry) ?? []).filter(
    ({ row, message }) =>
      !questions.some((asked) => asked.row === row && asked.message === message),
  );
  // Mending the file comes first, since that forgets the answers. A long list ends in a count.
  const isAsking = questions.length > 0 && rowErrors.every(({ row }) => row === null);
  const leftOut = columns.filter(({ field }) => !field).map(({ header }) => header);
  const changes = result ? result.created + result.updated : 0;
  const mayRetry = error instanceof ApiError && isTransient(error) && !result;

  function downloadTemplate(): void {
    // The byte-order mark makes Excel keep names in Indian scripts when the file is saved again.
    const { name, headers } = kind.template;
    saveFile(new File([`\uFEFF${headers}\r\n`], name, { type: 'text/csv' }));
  }

  const refusal = isAsking ? (
    <Questions questions={questions} onAnswer={importing.answer} />
  ) : (
    <>
      {error && (
        <Notice
          tone="danger"
          title={t('The file was not imported')}
          action={
            mayRetry && (
              <Button variant="secondary" icon={RefreshCw} onClick={importing.retry}>
                {t('Try again')}
              </Button>
            )
          }
        >
          {error.message}
        </Notice>
      )}
      <RowNotes tone="danger" title={t('What to mend')} notes={rowErrors} />
    </>
  );

  return (
    <Section card title={title} lead={kind.lead}>
      <FileDrop
        label={kind.fileLabel}
        name={fileName}
        disabled={stage === 'saving'}
        onFile={importing.choose}
      />
      {!result && refusal}
      {stage !== 'saved' && fileName && (
        <fieldset disabled={stage === 'saving'} className="flex min-w-0 flex-col gap-3">
          {columns.length > 0 && (
            <ColumnMapping
              columns={columns}
              fields={kind.fields}
              open={rowErrors.length > 0 && !isAsking}
              onMap={importing.map}
            />
          )}
          {options}
        </fieldset>
      )}
      {stage === 'checking' && <UploadProgress share={progress} after={t('Checking every row…')} />}
      {result && stage !== 'saved' && (
        <>
          <h3 className="mt-1 font-bold">{t('Preview: nothing is saved yet')}</h3>
          <Figures
            counts={{
              [t('New')]: result.created,
              [t('Updated')]: result.updated,
              [t('Unchanged')]: result.unchanged,
            }}
          />
          {leftOut.length > 0 && (
            <p className="leading-snug wrap-anywhere">
              <span className="font-semibold">{t('Columns left out')}:</span> {listed(leftOut)}
            </p>
          )}
          {children}
          <RowNotes
            tone="warn"
            title={plural('{{count}} warning', '{{count}} warnings', result.warnings.length)}
            notes={result.warnings}
          />
        </>
      )}
      {stage === 'saving' && <UploadProgress share={progress} after={t('Saving…')} />}
      {result && refusal}
      {result && stage === 'saved' && (
        <div ref={bringIntoView} tabIndex={-1} className="outline-none">
          <Notice tone="good" title={kind.done.title}>
            {kind.tally(result)} {kind.done.text}
          </Notice>
        </div>
      )}
      {stage === 'saved' && toDo}
      <div className="flex flex-wrap items-center justify-end gap-2 max-sm:*:w-full">
        <Button variant="quiet" icon={Download} className="mr-auto" onClick={downloadTemplate}>
          {t('Download the template')}
        </Button>
        {stage !== 'saved' && importing.forgetAnswers && (
          <Button
            variant="secondary"
            disabled={stage === 'saving'}
            onClick={importing.forgetAnswers}
          >
            {t('Change my answers')}
          </Button>
        )}
        {stage === 'saved'
          ? next
          : result && (
              <Button busy={stage !== 'checked'} disabled={changes === 0} onClick={importing.save}>
                {changes === 0 ? t('Nothing to change') : kind.importLabel(changes)}
              </Button>
            )}
      </div>
    </Section>
  );
}

/** The preview is gone, and with it the button that had the focus. */
function bringIntoView(element: HTMLElement | null): void {
  element?.focus();
}
