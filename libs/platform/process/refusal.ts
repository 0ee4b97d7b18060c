/** A reason not to go on that needs no stack trace. */
export class Refusal extends Error {}

/** A connection that was tried on several addresses fails with a code but no message. */
export function reasonOf(error: unknown): string {
  const { message, code } = error as NodeJS.ErrnoException;
  return message || (code ?? String(error));
}
