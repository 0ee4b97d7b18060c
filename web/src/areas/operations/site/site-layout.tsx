import type { ReactElement, ReactNode } from 'react';
import { SiteFooter } from './site-footer';
import { SiteHeader } from './site-header';

export function SiteLayout({ children }: { children: ReactNode }): ReactElement {
  return (
    <>
      <div className="on-dark bg-brand-900 text-white">
        <SiteHeader />
      </div>
      <main id="main" className="flex-1">
        {children}
      </main>
      <SiteFooter />
    </>
  );
}
