import { Languages } from 'lucide-react';
import type { ReactElement } from 'react';
import { language } from '#domain/language';
import { cx } from '../lib/cx';
import { switchLanguage } from '../lib/language';
import { currentUser } from '../lib/session';

/** Names the other language in its own script, for someone who cannot read this one. */
export function LanguageSwitch({ className }: { className?: string }): ReactElement {
  const other = language() === 'en' ? 'hi' : 'en';
  return (
    <button
      type="button"
      lang={other}
      onClick={() => switchLanguage(other, currentUser()?.id ?? null)}
      className={cx('inline-flex min-h-11 items-center gap-1.5 px-2 font-semibold', className)}
    >
      <Languages size={18} />
      {other === 'hi' ? 'हिंदी' : 'English'}
    </button>
  );
}
