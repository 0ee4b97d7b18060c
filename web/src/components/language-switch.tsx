import { Languages } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { t } from '#domain/language';
import { cx } from '../lib/cx';
import { lazyDialog } from './lazy-dialog';

const LanguageDialog = lazyDialog(() => import('./language-dialog'));

/** Opens the menu of languages. In a phone's header it has room for its icon alone. */
export function LanguageSwitch({
  className,
  wordClass,
}: {
  className?: string;
  wordClass?: string;
}): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
        className={cx('inline-flex min-h-11 items-center gap-1.5 px-2 font-semibold', className)}
      >
        <Languages size={20} />
        <span className={wordClass}>{t('Language')}</span>
      </button>
      {open && <LanguageDialog onClose={() => setOpen(false)} />}
    </>
  );
}
