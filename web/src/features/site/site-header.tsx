import { Menu, X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import { t } from '#domain/language';
import { ButtonLink, IconButton } from '../../components/button';
import { Logo } from '../../components/logo';
import { cx } from '../../lib/cx';

export function SiteHeader(): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <header className="mx-auto flex max-w-6xl flex-wrap items-center justify-between gap-3 px-5 py-4">
      <Link to="/" className="flex min-h-11 items-center">
        <Logo />
      </Link>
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
          {t('Register')}
        </ButtonLink>
      </nav>
    </header>
  );
}
