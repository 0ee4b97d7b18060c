import type { ReactElement } from 'react';
import { Outlet, ScrollRestoration, useNavigation } from 'react-router-dom';
import { DemoBanner } from '../features/demo/demo-banner';

export function Root(): ReactElement {
  const loading = useNavigation().state === 'loading';
  return (
    <div className="flex min-h-dvh flex-col">
      <a
        href="#main"
        className="fixed top-2 left-2 z-50 -translate-y-20 rounded-xl bg-white p-3 font-semibold focus:translate-y-0"
      >
        Skip to content
      </a>
      {loading && <div className="fixed inset-x-0 top-0 z-50 h-1 animate-pulse bg-marigold" />}
      <DemoBanner />
      <Outlet />
      <ScrollRestoration />
    </div>
  );
}
