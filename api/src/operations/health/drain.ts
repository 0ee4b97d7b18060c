import type { Server, ServerResponse } from 'node:http';
import { setTimeout as delay } from 'node:timers/promises';

/** Under the 10 seconds that Docker gives before it kills. */
const LONGEST_REQUEST_MS = 8000;

/**
 * Goes on serving for `noticeMs`, while a load balancer sends its traffic elsewhere, then closes
 * and lets the requests under way finish.
 */
export async function drain(
  server: Server,
  noticeMs: number,
  close: () => Promise<void>,
): Promise<void> {
  // A busy keep-alive connection would otherwise never end.
  server.prependListener('request', (_, response: ServerResponse) => {
    response.setHeader('connection', 'close');
  });
  await delay(noticeMs);
  const idle = setInterval(() => server.closeIdleConnections(), 100);
  const deadline = setTimeout(() => server.closeAllConnections(), LONGEST_REQUEST_MS);
  try {
    await close();
  } finally {
    clearInterval(idle);
    clearTimeout(deadline);
  }
}
