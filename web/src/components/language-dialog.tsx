import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import { type Language, LANGUAGES, nameOfLanguage, STAFF_LANGUAGES, t } from '#domain/language';
import { chosenLanguage, isStaffPage, lackingLanguage, switchLanguage } from '../lib/language';
import { homeOf } from '../lib/paths';
import { currentUser } from '../lib/session';
import { Button } from './button';
import { Dialog } from './dialog';
import './language-dialog.css';

/** Names each language in its own script, for someone who cannot read the page's. */
export default function LanguageDialog({ onClose }: { onClose: () => void }): ReactElement {
  const user = currentUser();
  const chosen = chosenLanguage();
  const isWorking = user !== null && user.userType !== 'parent';
  const isLimited = isStaffPage(isWorking);
  const isHere = (code: Language): boolean => !isLimited || STAFF_LANGUAGES.includes(code);
  // Staff are shown a choice that they made as a parent, so they know that another would replace it.
  const offered = LANGUAGES.filter((code) => !isWorking || isHere(code) || code === chosen);

  function choose(code: Language): void {
    // The public site is not in a family's language, so choosing one there leads to where it is.
    const path = isHere(code) || isWorking ? undefined : user ? homeOf(user.userType) : '/login';
    if (code === chosen && !path && !lackingLanguage()) onClose();
    else switchLanguage(code, user?.id ?? null, path);
  }

  return (
    <Dialog
      title={t('Language')}
      description={
        offered.every(isHere)
          ? t('For screens and messages.')
          : t('This page comes in English and Hindi. The others are for all that a family sees.')
      }
      onClose={onClose}
    >
      <div className="grid grid-cols-2 gap-2">
        {offered.map((code) => (
          <Button
            key={code}
            variant={code === chosen ? 'primary' : 'secondary'}
            icon={code === chosen ? Check : undefined}
            aria-pressed={code === chosen}
            className="min-h-14 text-xl"
            onClick={() => choose(code)}
          >
            <span lang={code} className="language-name">
              {nameOfLanguage(code)}
            </span>
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
