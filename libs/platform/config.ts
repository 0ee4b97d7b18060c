import { existsSync } from 'node:fs';
import { z } from 'zod';
import { ConfigError } from './config-error.js';
import { paidChannelConfig, paidChannelFaults, paidChannelSettings } from './paid-channels.js';
import { readSecretFiles } from './secret-files.js';
import { unsetVoiceSettings, voiceConfig, voiceSettings } from './voice-settings.js';

const DEMO_SECRET = 'haazir-demo-mode-only-never-a-real-secret';
const MSG91_URL = 'https://control.msg91.com/api/v5/flow';
const LOOPBACK_HOSTS = ['localhost', '127.0.0.1', '[::1]'];

const url = (protocol: RegExp, example: string): z.ZodURL =>
  z.url({
    protocol,
    error: (issue) =>
      `${issue.input === undefined ? 'is required' : 'must be a URL'}, such as ${example}`,
  });
const sender = z.string().regex(/^.*@.*$/, 'must hold an email address');
const port = z.coerce.number('must be a port number').int().min(0).max(65_535);
const flag = (otherwise: boolean): z.ZodDefault<z.ZodCodec<z.ZodString, z.ZodBoolean>> =>
  z.stringbool('must be true or false, or on or off').default(otherwise);

const environment = z
  .object({
    DATABASE_URL: url(/^postgres(ql)?$/, 'postgres://haazir:password@localhost/haazir'),
    REDIS_URL: url(/^rediss?$/, 'redis://localhost:6379'),
    REDIS_PREFIX: z
      .string()
      .regex(/^[\w-]+$/, 'must be letters, digits, - or _')
      .default('haazir'),
    SMTP_URL: url(/^smtps?$/, 'smtps://user:password@mail.example.com'),
    MAIL_FROM: sender.optional(),
    OPTIONAL_MAIL_FROM: sender.optional(),
    SUPPORT_EMAIL: z.email('must be an email address').optional(),
    TERMS_FILE: z.string().refine(existsSync, 'must be the path of a text file').optional(),
    MONTHLY_PRICE: z.coerce.number('must be a number of rupees').min(0).optional(),
    RESET_PASSWORD_MINIMUM: z.coerce.number('must be a number').int().min(6).max(64).default(6),
    MSG91_AUTH_KEY: z.string().optional(),
    ...paidChannelSettings,
    ...voiceSettings,
    MSG91_URL: url(/^https?$/, MSG91_URL).default(MSG91_URL),
    PUSH_EXTRA_ORIGIN: url(/^https?$/, 'https://push.example.com').optional(),
    HOST: z.string().default('127.0.0.1'),
    PORT: port.default(3000),
    PUBLIC_URL: url(/^https?$/, 'https://haazir.example.com').optional(),
    TRUST_PROXY: z.string().optional(),
    JWT_SECRET: z.string().optional(),
    DEMO_MODE: flag(false),
    PRIVATE_INBOX: flag(false),
    INBOX_URL: url(/^https?$/, 'http://localhost:8025').optional(),
    CODES_PER_DAY: z.coerce.number('must be a number').int().min(0).default(5000),
    RATE_LIMITS: flag(true),
    LOG_LEVEL: z.enum(['silent', 'error', 'warn', 'info', 'debug']).default('info'),
    DRAIN_SECONDS: z.coerce.number('must be a number of seconds').min(0).max(300).default(0),
    WORKER_HEALTH_PORT: port.optional(),
    METRICS_HOST: z.string().default('127.0.0.1'),
    METRICS_PORT: port.optional(),
    WORKER_METRICS_PORT: port.optional(),
    BACKUP_DIR: z.string().optional(),
    BACKUP_TIME: z
      .string()
      .regex(/^(([01]\d|2[0-3]):[0-5]\d|off)$/, 'must be a time such as 02:00, or off')
      .default('02:00'),
    BACKUP_KEEP_DAYS: z.coerce.number('must be a number of days').int().min(1).default(14),
    POSTGRES_BIN: z.string().optional(),
  })
  .superRefine((env, context) => {
    const refuse = (name: string, message: string): void => {
      context.addIssue({ code: 'custom', path: [name], message });
    };
    for (const [name, message] of paidChannelFaults(env)) refuse(name, message);
    for (const name of unsetVoiceSettings(env))
      refuse(name, 'is required with TWILIO_AUTH_TOKEN. See docs/voice.md');
    if (env.DEMO_MODE) {
      const host = URL.parse(env.PUBLIC_URL ?? '')?.hostname ?? 'localhost';
      if (!LOOPBACK_HOSTS.includes(host)) {
        refuse(
          'PUBLIC_URL',
          "must be on localhost in demo mode, whose inbox shows everyone's mail",
        );
      }
    } else {
      if (!isRealSecret(env.JWT_SECRET ?? '')) {
        refuse('JWT_SECRET', 'must be 32 or more random characters; try `openssl rand -hex 32`');
      }
      if (env.PRIVATE_INBOX) refuse('PRIVATE_INBOX', 'needs DEMO_MODE=true');
    }
  })
  .transform((env) => {
    const publicUrl = new URL(env.PUBLIC_URL ?? `http://localhost:${env.PORT}`);
    const mailFrom = env.MAIL_FROM ?? `Haazir <no-reply@${publicUrl.hostname}>`;
    const voice = voiceConfig(env, env.JWT_SECRET ?? DEMO_SECRET);
    return {
      databaseUrl: env.DATABASE_URL,
      redisUrl: env.REDIS_URL,
      redisPrefix: env.REDIS_PREFIX,
      smtpUrl: env.SMTP_URL,
      mailFrom,
      optionalMailFrom: {
        sender: env.OPTIONAL_MAIL_FROM ?? mailFrom.replace(/[^\s<]+(?=@[^@]*$)/, 'updates'),
        isChosen: env.OPTIONAL_MAIL_FROM !== undefined,
      },
      supportEmail: env.SUPPORT_EMAIL ?? null,
      termsFile: env.TERMS_FILE,
      monthlyPrice: env.MONTHLY_PRICE ?? null,
      resetPasswordMinimum: env.RESET_PASSWORD_MINIMUM,
      ...paidChannelConfig(env, env.JWT_SECRET ?? DEMO_SECRET, voice !== null),
      voice,
      pushExtraOrigin: env.PUSH_EXTRA_ORIGIN && new URL(env.PUSH_EXTRA_ORIGIN).origin,
      host: env.HOST,
      port: env.PORT,
      publicUrl: publicUrl.origin,
      trustProxy: env.TRUST_PROXY,
      jwtSecret: env.JWT_SECRET ?? DEMO_SECRET,
      demoMode: env.DEMO_MODE,
      privateInbox: env.PRIVATE_INBOX,
      inboxUrl: env.PRIVATE_INBOX ? '/demo/inbox' : (env.INBOX_URL ?? null),
      codesPerDay: env.CODES_PER_DAY,
      rateLimits: env.RATE_LIMITS,
      logLevel: env.LOG_LEVEL,
      drainSeconds: env.DRAIN_SECONDS,
      workerHealthPort: env.WORKER_HEALTH_PORT,
      metricsHost: env.METRICS_HOST,
      metricsPort: env.METRICS_PORT,
      workerMetricsPort: env.WORKER_METRICS_PORT,
      backupFolder: env.BACKUP_DIR,
      backupTime: env.BACKUP_TIME === 'off' ? null : env.BACKUP_TIME,
      backupKeepDays: env.BACKUP_KEEP_DAYS,
      postgresBin: env.POSTGRES_BIN,
    };
  });

export type Config = z.output<typeof environment>;

export const SETTINGS = Object.keys(environment.in.shape);

/** An empty variable counts as unset. Errors name variables, never their values. */
export function readConfig(env: NodeJS.ProcessEnv = process.env): Config {
  const result = environment.safeParse(readSecretFiles(env));
  if (result.success) return result.data;
  throw new ConfigError(
    result.error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`),
  );
}

function isRealSecret(secret: string): boolean {
  const isPlaceholder = /change.?me|example|secret|password/i.test(secret);
  return secret.length >= 32 && new Set(secret).size >= 8 && !isPlaceholder;
}
