import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { renderHook, waitFor } from '@testing-library/react';
import { useSpendToken } from './use-spend-token';

test('a token is sent once under strict mode, and not again when its page comes back', async () => {
  const client = new QueryClient({ defaultOptions: { queries: { gcTime: Infinity } } });
  const sent: string[] = [];
  const spend = ({ token }: { token: string }) => Promise.resolve(sent.push(token));
  for (let visit = 0; visit < 2; visit += 1) {
    const { result, unmount } = renderHook(() => useSpendToken(['test'], 'abc', spend), {
      reactStrictMode: true,
      wrapper: ({ children }) => (
        <QueryClientProvider client={client}>{children}</QueryClientProvider>
      ),
    });
    await waitFor(() => expect(result.current.isSuccess).toBe(true));
    unmount();
  }
  expect(sent).toEqual(['abc']);
});
