import { QueryClientProvider } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { BrowserRouter, useRoutes } from 'react-router-dom';
import { queryClient } from '../lib/query-client';
import { routes } from './routes';
import { Toasts } from './toasts';

function Screens(): ReactElement | null {
  return useRoutes(routes);
}

/** On BrowserRouter, since a data router would add 17 kB to every first load. */
export function App(): ReactElement {
  return (
    <QueryClientProvider client={queryClient}>
      <BrowserRouter>
        <Screens />
        <Toasts />
      </BrowserRouter>
    </QueryClientProvider>
  );
}
