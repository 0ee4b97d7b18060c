import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { type Language, t } from '#domain/language';
import { LONGEST_NOTICE } from '#domain/circulars';
import { Button } from '../../../components/button';
import { ParagraphField } from '../../../components/paragraph-field';
import { LANGUAGE_CHOICES } from '../families/language-choices';

type Translations = Partial<Record<Language, string>>;

interface Props {
  /** The languages that the chosen families read. */
  wanted: Language[];
  value: Translations;
  onChange: (translations: Translations) => void;
}

/** Offered only where the families read more than one language. */
export function TranslationFields({ wanted, value, onChange }: Props): ReactElement {
  const written = LANGUAGE_CHOICES.filter((each) => each.value in value);
  const offered = LANGUAGE_CHOICES.filter(
    (each) => wanted.length > 1 && wanted.includes(each.value) && !(each.value in value),
  );
  return (
    <>
      {written.map(({ value: language, label }) => (
        <ParagraphField
          key={language}
          label={t('The notice in {{language}}', { language: label })}
          lang={language}
          maxLength={LONGEST_NOTICE}
          value={value[language] ?? ''}
          onChange={(text) => onChange({ ...value, [language]: text })}
        />
      ))}
      {offered.length > 0 && (
        <fieldset className="min-w-0">
          <legend className="mb-1 text-sm font-semibold">{t('Add it in another language')}</legend>
          <div className="flex flex-wrap gap-1.5">
            {offered.map(({ value: language, label }) => (
              <Button
                key={language}
                variant="secondary"
                icon={Plus}
                lang={language}
                onClick={() => onChange({ ...value, [language]: '' })}
              >
                {label}
              </Button>
            ))}
          </div>
          <p className="mt-1 text-sm text-muted">
            {t('These families read these languages. Without their own, they get the first text.')}
          </p>
        </fieldset>
      )}
    </>
  );
}
