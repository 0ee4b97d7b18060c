import { Menu, X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { t, tAs } from '#domain/language';
import { ButtonLink, IconButton } from '../../../components/button';
import { LanguageSwitch } from '../../../components/language-switch';
import { HomeLink } from '../../../components/logo';
import { cx } from '../../../lib/cx';

export function SiteHeader(): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <header className="mx-auto flex max-w-6xl flex-wrap items-center gap-x-1 gap-y-3 md:gap-x-4 px-5 py-4">
      <HomeLink className="flex min-h-11 items-center" />
      <LanguageSwitch className="ml-auto" />
      <IconButton
        icon={open ? X : Menu}
        label={t('Menu')}
        aria-expanded={open}
        className="-mr-2 md:hidden"
        onClick={() => setOpen(!open)}
      />
      <nav
        aria-label={t('Account')}
        className={cx('grid grid-cols-2 gap-2 max-md:w-full', !open && 'max-md:hidden')}
      >
        <ButtonLink to="/login" variant="secondary">
          {t('Sign In')}
        </ButtonLink>
        <ButtonLink to="/register" variant="accent">
          {tAs('sign up', 'Register')}
        </ButtonLink>
      </nav>
    </header>
  );
}
