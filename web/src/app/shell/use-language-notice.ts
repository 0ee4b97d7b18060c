import { useEffect } from 'react';
import { toast } from 'sonner';
import { nameOfLanguage, t } from '#domain/language';
import { lackingLanguage } from '../../lib/language';

/** Says why the page is in English. Of the language that was chosen, it has only the name. */
export function useLanguageNotice(): void {
  useEffect(() => {
    const lacking = lackingLanguage();
    if (!lacking) return;
    toast.warning(nameOfLanguage(lacking), {
      id: 'language',
      description: t('This language could not be loaded. Try again when there is a signal.'),
    });
  }, []);
}
