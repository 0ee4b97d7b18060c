import { Mail } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { t, tAs } from '#domain/language';
import { Logo } from '../../../components/logo';
import { useSite } from '../../../lib/site';

const PAGES = [
  { to: '/about', name: t('About') },
  { to: '/features', name: t('Features') },
  { to: '/privacy', name: t('Privacy') },
  { to: '/terms', name: tAs('of use', 'Terms') },
  { to: '/support', name: t('Support') },
];
const LINK = 'flex min-h-11 min-w-11 items-center gap-2 font-semibold hover:underline';

export function SiteFooter(): ReactElement {
  const email = useSite().data?.supportEmail;
  return (
    <footer className="on-dark bg-brand-900 text-white">
      <div className="mx-auto flex max-w-6xl justify-between gap-x-10 gap-y-4 px-5 py-9 max-md:flex-col">
        <div>
          <Logo />
          <p className="text-brand-200">{t('Every child accounted for, every morning.')}</p>
        </div>
        <div className="flex min-w-0 flex-col md:items-end">
          <nav aria-label={t('Site')} className="flex flex-wrap gap-x-4 md:gap-x-7">
            {PAGES.map(({ to, name }) => (
              <Link key={to} to={to} className={LINK}>
                {name}
              </Link>
            ))}
          </nav>
          {email && (
            <a href={`mailto:${email}`} className={`${LINK} wrap-anywhere text-marigold`}>
              <Mail size={18} /> {email}
            </a>
          )}
        </div>
      </div>
    </footer>
  );
}
