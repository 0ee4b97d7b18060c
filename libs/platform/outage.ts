/** Socket errors, and PostgreSQL's classes for a lost connection, overload and shutdown. */
const CODES = /^(ECONN|ENOTFOUND|EAI_AGAIN|ETIMEDOUT|EPIPE|08|53|57P|25P03)/;
/** What pg throws without a code. */
const MESSAGES = /Connection terminated|timeout exceeded|Query read timeout|not queryable/;

/** Whether a server was away, overloaded or silent, so that the error is no fault of the caller's. */
export function isOutage(error: unknown): boolean {
  const { code, message } = Object(error) as Record<string, unknown>;
  return CODES.test(String(code)) || MESSAGES.test(String(message));
}

/** Whether PostgreSQL gave up a statement that ran, or waited for a lock, past its time limit. */
export function tookTooLong(error: unknown): boolean {
  return (Object(error) as { code?: unknown }).code === '57014';
}

/** Whether a statement gave up waiting for a lock, as `lock_timeout` told it to. */
export function foundLocked(error: unknown): boolean {
  return (Object(error) as { code?: unknown }).code === '55P03';
}
