import { type ReactElement, useState } from 'react';
import type { Question } from '#contracts/problem';
import { plural, t } from '#domain/language';
import { Button } from '../../../components/button';
import { Form } from '../../../components/form';
import { SOFT } from '../../../components/tones';
import { cx } from '../../../lib/cx';

interface Props {
  questions: Question[];
  onAnswer: (answers: Record<string, string>) => void;
}

/** What the import will not guess. The answers go together, since each try sends the file again. */
export function Questions({ questions, onAnswer }: Props): ReactElement {
  const [answers, setAnswers] = useState<Record<string, string>>({});
  return (
    <Form
      browserChecks
      className="overflow-hidden rounded-xl border border-line"
      onSubmit={() => onAnswer(answers)}
    >
      <h3 role="status" className={cx('px-3 py-2 font-bold', SOFT.warn)}>
        {plural(
          '{{count}} question before the preview',
          '{{count}} questions before the preview',
          questions.length,
        )}
      </h3>
      {questions.map(({ key, row, message, choices }) => (
        <div key={key} className="border-b border-line p-3">
          <fieldset className="min-w-0">
            <legend className="mb-2 leading-snug wrap-anywhere">
              {row !== null && <b>{t('Row {{row}}', { row })}: </b>}
              {message}
            </legend>
            <div className="flex flex-wrap gap-2 max-sm:flex-col">
              {choices.map(({ value, label }) => (
                <label
                  key={value}
                  className="flex min-h-11 cursor-pointer items-center gap-2 rounded-xl border border-line px-3 py-1 leading-tight font-semibold has-checked:border-brand-700 has-checked:bg-brand-50"
                >
                  <input
                    required
                    type="radio"
                    name={key}
                    className="size-4 shrink-0 accent-brand-700"
                    checked={answers[key] === value}
                    onChange={() => setAnswers({ ...answers, [key]: value })}
                  />
                  <span className="min-w-0 wrap-anywhere">{label}</span>
                </label>
              ))}
            </div>
          </fieldset>
        </div>
      ))}
      <div className="flex justify-end p-3 max-sm:*:w-full">
        <Button type="submit">{t('Show the preview')}</Button>
      </div>
    </Form>
  );
}
