import { readFileSync } from 'node:fs';
import { ConfigError } from './config-error.js';

/** Each may be given as `NAME_FILE` instead, which keeps it out of `docker inspect` and `ps`. */
export const SECRETS = [
  'DATABASE_URL',
  'REDIS_URL',
  'SMTP_URL',
  'JWT_SECRET',
  'MSG91_AUTH_KEY',
  'MSG91_WEBHOOK_SECRET',
  'TWILIO_AUTH_TOKEN',
  'WHATSAPP_TOKEN',
  'WHATSAPP_APP_SECRET',
  'WHATSAPP_VERIFY_TOKEN',
];

/** The environment without its empty variables, and with each secret's file in its place. */
export function readSecretFiles(environment: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const given = Object.entries(environment).filter(([, value]) => value);
  const faults: string[] = [];
  const read = given.map(([variable, value = '']): [string, string] => {
    const secret = SECRETS.find((name) => variable === `${name}_FILE`);
    if (!secret) return [variable, value];
    if (environment[secret]) faults.push(`${variable}: cannot be set together with ${secret}`);
    try {
      return [secret, readFileSync(value, 'utf8').trim()];
    } catch (error) {
      faults.push(`${variable}: cannot be read (${String((error as NodeJS.ErrnoException).code)})`);
      return [secret, ''];
    }
  });
  if (faults.length > 0) throw new ConfigError(faults);
  return Object.fromEntries(read.filter(([, value]) => value));
}
