import { ClipboardCheck } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { GRADES } from '#domain/grades';
import { t, tAs } from '#domain/language';
import { ButtonLink } from '../../../components/button';
import { SelectField } from '../../../components/choices';
import { TextField } from '../../../components/field';
import { api } from '../../../lib/api';
import { problemOf } from '../../../lib/api-error';
import { REGISTER_PATH } from '../../../lib/paths';
import { parseDay } from '../../../lib/time';
import { useDebounced } from '../../../lib/use-debounced';
import { Fold } from './fold';
import { ImportForm } from './import-form';
import { NotedPupils } from './noted-pupils';
import { ROSTER_KIND } from './roster-kind';
import { RosterPreview } from './roster-preview';
import { useImport } from './use-import';

const BLANK = { grade: '', section: '', joinedOn: '' };

export function RosterImport({ title }: { title: string }): ReactElement {
  const [typed, setTyped] = useState(BLANK);
  const section = useDebounced(typed.section);
  const joinedOn = useDebounced(typed.joinedOn);
  const typing = section !== typed.section || joinedOn !== typed.joinedOn;
  const importing = useImport((form, watch) => api('POST /roster/imports', { form, ...watch }), {
    grade: GRADES.find((grade) => grade === typed.grade),
    section: section.trim() || undefined,
    joinedOn: parseDay(joinedOn) ?? undefined,
  });
  const { columns, result, error, stage } = importing;
  const lacksClass = !['class', 'section'].every((wanted) =>
    columns.some(({ field }) => field === wanted),
  );

  const options = (
    <Fold
      title={t('Class and joining date')}
      open={lacksClass && error !== null && !problemOf(error)?.questions}
    >
      <div className="grid grid-cols-2 gap-3 p-3 *:last:col-span-2 lg:grid-cols-4">
        <SelectField
          label={tAs('class', 'Grade')}
          hint={t('For rows with none')}
          placeholder={t('In the file')}
          options={GRADES}
          value={typed.grade}
          onChange={(grade) => setTyped({ ...typed, grade })}
        />
        <TextField
          label={t('Section')}
          placeholder={t('In the file')}
          maxLength={20}
          value={typed.section}
          onChange={(section) => setTyped({ ...typed, section })}
        />
        <TextField
          type="date"
          label={t('Joining date')}
          hint={t(
            'If blank, new pupils join on their admission date or with the year, but today if their class already has registers.',
          )}
          value={typed.joinedOn}
          onChange={(joinedOn) => setTyped({ ...typed, joinedOn })}
        />
      </div>
    </Fold>
  );

  return (
    <ImportForm
      title={title}
      kind={ROSTER_KIND}
      importing={{
        ...importing,
        // The preview on screen does not yet reflect what was just typed.
        stage: stage === 'checked' && typing ? 'checking' : stage,
        choose(file) {
          // One class's file is often followed by the next one's, which must not inherit its class.
          if (stage === 'saved') setTyped(BLANK);
          importing.choose(file);
        },
      }}
      options={options}
      toDo={result?.preview && <NotedPupils isSaved notes={result.preview.notes} />}
      next={
        <ButtonLink to={REGISTER_PATH} icon={ClipboardCheck}>
          {t('Take a register')}
        </ButtonLink>
      }
    >
      {result?.preview && <RosterPreview preview={result.preview} />}
    </ImportForm>
  );
}
