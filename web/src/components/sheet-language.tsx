import { useQuery } from '@tanstack/react-query';
import { createContext, type ReactElement, type ReactNode, use, useState } from 'react';
import { type Language, language, LANGUAGES, nameOfLanguage, t } from '#domain/language';
import { fetchLanguage, inLanguage } from '../lib/language';
import { OneOf } from './choices';

/** The language of a sheet that staff print for a family. Without one, it is the page's. */
export const SheetLanguage = createContext<Language | null>(null);

/** A part of such a sheet, whose own calls of `t` follow the sheet's language. */
export function onSheet<Props>(render: (props: Props) => ReactNode): (props: Props) => ReactNode {
  return function OnSheet(props) {
    return inLanguage(use(SheetLanguage) ?? language(), () => render(props));
  };
}

/** Begins with the school's language for families or, if that is English, with the page's. */
export function useSheetLanguage(ofSchool: Language = 'en'): {
  language: Language;
  picker: ReactElement;
} {
  const [picked, pick] = useState<Language>();
  const wanted = picked ?? (ofSchool === 'en' ? language() : ofSchool);
  const fetched = useQuery({
    queryKey: ['site', 'language', wanted],
    queryFn: () => fetchLanguage(wanted).then(() => wanted),
    staleTime: Infinity,
    // A browser remembers a failed import.
    retry: false,
  });
  return {
    language: fetched.data ?? language(),
    picker: (
      <OneOf
        label={t('Print in')}
        error={
          fetched.isError
            ? t('This language could not be loaded. Try again when there is a signal.')
            : undefined
        }
        choices={LANGUAGES.map((value) => ({ value, label: nameOfLanguage(value) }))}
        value={wanted}
        onChange={pick}
      />
    ),
  };
}
