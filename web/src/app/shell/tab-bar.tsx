import type { ReactElement } from 'react';
import { NavLink } from 'react-router-dom';
import { t } from '#domain/language';
import { useChildQuery } from '../../areas/school/families/chosen-child';
import { FAMILY } from './navigation';

/** A parent's tabs, at the foot of a phone. It is sticky and not fixed, so it covers no last card. */
export function TabBar({ issues }: { issues: number }): ReactElement {
  const childQuery = useChildQuery();
  return (
    <nav
      aria-label={t('Parent Portal')}
      className="sticky bottom-0 z-10 flex border-t border-line bg-white pb-[env(safe-area-inset-bottom)] md:hidden print:hidden"
    >
      {/* Without it an iPhone gives no safe area, and its home bar lies over the tabs. */}
      <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover" />
      {FAMILY.map(({ label, to, icon: Icon, counts }) => (
        <NavLink
          key={to}
          to={to + childQuery}
          className="group relative flex h-14 min-w-11 flex-auto flex-col items-center justify-center text-xs font-semibold whitespace-nowrap text-muted -outline-offset-2 aria-[current]:text-brand-700"
        >
          <span className="rounded-full px-3 py-1 group-aria-[current]:bg-brand-700 group-aria-[current]:text-white">
            <Icon size={20} />
          </span>
          <span className="max-w-full truncate px-0.5 leading-5">{label}</span>
          {counts && issues > 0 && (
            <span className="absolute top-0.5 left-1/2 ml-2 min-w-5 rounded-full bg-marigold px-1 text-center leading-5 font-bold text-ink">
              {issues}
              <span className="sr-only"> {t('waiting')}</span>
            </span>
          )}
        </NavLink>
      ))}
    </nav>
  );
}
