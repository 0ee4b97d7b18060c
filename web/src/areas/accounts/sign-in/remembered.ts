import { readText, writeText } from '../../../lib/stored';

/** Conveniences between one page and the next. Nothing kept here grants anything. */
type Key = 'email_verified' | 'last_login_email' | 'next_user_type';

export const recall: (key: Key) => string | null = readText;
export const remember: (key: Key, text: string | null) => void = writeText;
