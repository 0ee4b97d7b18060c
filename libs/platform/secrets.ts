import { createHash, randomBytes } from 'node:crypto';
import { hash, verify } from '@node-rs/argon2';

/** 128 random bits in hex. Only its hash is stored. */
export function newToken(): { token: string; hash: string } {
  const token = randomBytes(16).toString('hex');
  return { token, hash: hashToken(token) };
}

/** For an SMS: 80 random bits in 16 letters and digits, far past guessing in a link's one day. */
export function newShortToken(): { token: string; hash: string } {
  const token = [...randomBytes(16)].map((byte) => (byte % 32).toString(32)).join('');
  return { token, hash: hashToken(token) };
}

/** To be typed from paper: 50 random bits in 10 letters and digits, none of them I, L, O or U. */
export function newSlipToken(): { token: string; hash: string } {
  const alphabet = '0123456789abcdefghjkmnpqrstvwxyz';
  const token = [...randomBytes(10)].map((byte) => alphabet.charAt(byte % 32)).join('');
  return { token, hash: hashToken(token) };
}

export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

/** The library's defaults are argon2id with 19 MiB and two passes. */
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize('NFKC'));
}

export function verifyPassword(passwordHash: string, password: string): Promise<boolean> {
  return verify(passwordHash, password.normalize('NFKC'));
}
