import { QueryClient, QueryClientProvider, useQuery } from '@tanstack/react-query';
import { render, screen } from '@testing-library/react';
import { Loaded } from './loaded';

test('a failure stays in view while a poll is trying again', async () => {
  const client = new QueryClient();
  const queryFn = () => Promise.reject(new Error('No signal'));
  let retries = false;
  function School() {
    const query = useQuery({ queryKey: ['a'], queryFn, retry: () => retries, retryDelay: 60_000 });
    return (
      <>
        <p>{query.isFetching && query.failureCount > 0 && 'Retrying'}</p>
        <Loaded query={query} failure="Failed to load">
          {() => null}
        </Loaded>
      </>
    );
  }
  render(
    <QueryClientProvider client={client}>
      <School />
    </QueryClientProvider>,
  );
  await screen.findByRole('alert');
  retries = true;
  void client.invalidateQueries();
  await screen.findByText('Retrying');
  expect(screen.getByRole('alert').textContent).toContain('No signal');
  await client.cancelQueries();
});
