import { credentials } from '#contracts/accounts/accounts';
import { UsageError } from './refusal.js';

export function emailArgument(text: string): string {
  const email = credentials.email.safeParse(text).data;
  if (!email) throw new UsageError(`"${text}" is not an email address`);
  return email;
}
