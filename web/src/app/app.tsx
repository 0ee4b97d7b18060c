import { QueryClientProvider } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { createBrowserRouter, RouterProvider } from 'react-router-dom';
import { Toaster } from 'sonner';
import { queryClient } from '../lib/query-client';
import { routes } from './routes';

const router = createBrowserRouter(routes);

export function App(): ReactElement {
  return (
    <QueryClientProvider client={queryClient}>
      <RouterProvider router={router} />
      <Toaster position="top-center" richColors closeButton duration={4_000} visibleToasts={3} />
    </QueryClientProvider>
  );
}
