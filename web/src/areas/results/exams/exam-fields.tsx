import { type ComponentProps, type ReactElement, useId } from 'react';
import { t } from '#domain/language';
import { TextField } from '../../../components/field';
import { DayField } from '../../school/calendar/day-fields';
import { useSubjects, useTerms } from './queries';

interface SittingDraft {
  name: string;
  term: string;
}

export interface PaperDraft {
  subject: string;
  date: string;
  time: string;
  maxMarks: string;
}

interface Props<Draft> {
  value: Draft;
  onChange: (changes: Partial<Draft>) => void;
}

export function SittingFields({ value, onChange }: Props<SittingDraft>): ReactElement {
  return (
    <div className="grid gap-3 sm:grid-cols-2">
      <TextField
        required
        label={t('Exam name')}
        hint={t('Such as Unit Test 1')}
        maxLength={80}
        value={value.name}
        onChange={(name) => onChange({ name })}
      />
      <SuggestingField
        label={t('Term')}
        hint={t('Such as Term 1')}
        maxLength={40}
        suggestions={useTerms().data}
        value={value.term}
        onChange={(term) => onChange({ term })}
      />
    </div>
  );
}

/** Four fields, for a grid of the caller's. */
export function PaperFields({ value, onChange }: Props<PaperDraft>): ReactElement {
  return (
    <>
      <SuggestingField
        label={t('Subject')}
        maxLength={60}
        suggestions={useSubjects().data?.map(({ name }) => name)}
        value={value.subject}
        onChange={(subject) => onChange({ subject })}
      />
      <TextField
        required
        type="number"
        label={t('Maximum marks')}
        min={1}
        max={1000}
        step="any"
        value={value.maxMarks}
        onChange={(maxMarks) => onChange({ maxMarks })}
      />
      <DayField label={t('Date')} value={value.date} onChange={(date) => onChange({ date })} />
      <TextField
        type="time"
        label={t('Time (optional)')}
        value={value.time}
        onChange={(time) => onChange({ time })}
      />
    </>
  );
}

function SuggestingField({
  suggestions = [],
  ...field
}: ComponentProps<typeof TextField> & { suggestions?: string[] }): ReactElement {
  const id = useId();
  return (
    <>
      <TextField required list={id} autoComplete="off" {...field} />
      <datalist id={id}>
        {suggestions.map((each) => (
          <option key={each} value={each} />
        ))}
      </datalist>
    </>
  );
}
