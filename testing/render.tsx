import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { render } from '@testing-library/react';
import type { ReactElement } from 'react';
import { MemoryRouter } from 'react-router-dom';

/** Renders a component with the providers that the app gives it. */
export function renderInApp(element: ReactElement) {
  const client = new QueryClient({ defaultOptions: { mutations: { gcTime: Infinity } } });
  return render(element, {
    wrapper: ({ children }) => (
      <QueryClientProvider client={client}>
        <MemoryRouter>{children}</MemoryRouter>
      </QueryClientProvider>
    ),
  });
}
