import { plural } from '#domain/language';
import { type Config, readConfig } from '#platform/config';
import { ConfigError } from '#platform/config-error';
import { reasonOf } from '#platform/process/refusal';
import { commandEnvironment } from '../environment.js';
import { checkBackups } from './backups.js';
import { failed, type Finding, warning } from './finding.js';
import { checkMail } from './mail.js';
import { checkPostgres } from './postgres.js';
import { checkRedis } from './redis.js';
import { checkSettings } from './settings.js';
import { checkVoice } from './voice.js';
import { checkSms } from './sms.js';
import { checkWhatsApp } from './whatsapp.js';

/** Prints what it finds, and returns the exit code. */
export async function doctor(mailTo?: string): Promise<number> {
  let failures = 0;
  for await (const [subject, findings] of examine(mailTo)) {
    for (const { level, text } of findings) {
      console.log(`${level.padEnd(9)}${subject.padEnd(15)}${text}`);
      if (level === 'failed') failures++;
    }
  }
  const failed = plural('{{count}} check failed.', '{{count}} checks failed.', failures);
  console.log(failures > 0 ? `\n${failed}` : '\nNo check failed.');
  return failures > 0 ? 1 : 0;
}

async function* examine(mailTo?: string): AsyncGenerator<[string, Finding[]]> {
  let config: Config;
  try {
    config = readConfig(commandEnvironment());
  } catch (error) {
    const faults = error instanceof ConfigError ? error.faults : [reasonOf(error)];
    yield ['Configuration', faults.map(failed)];
    yield ['The rest', [warning('Not checked until the configuration is valid')]];
    return;
  }
  yield ['Configuration', checkSettings(config)];
  const postgres = await checkPostgres(config);
  yield ['PostgreSQL', postgres.findings];
  yield ['Redis', await checkRedis(config)];
  yield ['Mail', await checkMail(config, mailTo)];
  yield ['WhatsApp', await checkWhatsApp(config)];
  yield ['SMS', checkSms(config)];
  yield ['Calls', await checkVoice(config)];
  yield ['Backups', checkBackups(config, postgres.major)];
}
