import { Injectable } from '@nestjs/common';
import { RateLimiterMemory, RateLimiterRedis, RateLimiterRes } from 'rate-limiter-flexible';
import { plural, t } from '#domain/language';
import { Platform } from '#platform/platform';
import { hashToken } from '#platform/secrets';
import { tooFast } from './problem.js';

/** `points` tries in `duration` seconds. */
const LIMITS = {
  'sign-in': { points: 10, duration: 900 },
  'pupil-check': { points: 20, duration: 900 },
  /** By network address, so generous: a parents' evening shares one. */
  'sign-up': { points: 600, duration: 3600 },
  'mail-asked-from': { points: 600, duration: 3600 },
  /** By recipient. A stranger who uses these up has only sent the owner links that work. */
  'mail-asked-for': { points: 5, duration: 3600 },
  /** Codes cost money. These count every number alike, so that a refusal says nothing of one. */
  'code-asked-from': { points: 300, duration: 3600 },
  'code-asked-for': { points: 5, duration: 3600 },
  'code-asked-for-daily': { points: 10, duration: 86_400 },
  /** By account, for numbers that it wants to verify. */
  'code-asked-by': { points: 5, duration: 86_400 },
  'staff-invitation': { points: 200, duration: 86_400 },
  /** By member of staff, and brief, so that a visitor's guesses cannot shut the gate. */
  'gate-code': { points: 5, duration: 300 },
  pass: { points: 20, duration: 86_400 },
  'test-call': { points: 3, duration: 86_400 },
  'test-alert': { points: 5, duration: 3600 },
  /** A parent's photos and proposals of collectors. */
  collector: { points: 30, duration: 86_400 },
  'refused-entry': { points: 30, duration: 3600 },
  /** By member of staff. Each is a message to every family, which may cost money. */
  notice: { points: 100, duration: 86_400 },
  attachment: { points: 50, duration: 86_400 },
  'another-school': { points: 20, duration: 86_400 },
  referral: { points: 20, duration: 86_400 },
};

type LimitName = keyof typeof LIMITS;

/** Shared through Redis, and kept per process while Redis is away. */
@Injectable()
export class RateLimits {
  private readonly limiters = new Map<LimitName, RateLimiterRedis>();

  constructor(private readonly platform: Platform) {}

  /** Counts one try, or throws if there have been too many. */
  async spend(name: LimitName, key: string[]): Promise<void> {
    if (!this.platform.config.rateLimits) return;
    try {
      await this.limiter(name).consume(hashToken(key.join('\n')));
    } catch (refusal) {
      if (!(refusal instanceof RateLimiterRes)) throw refusal;
      const minutes = Math.max(1, Math.ceil(refusal.msBeforeNext / 60_000));
      const short = plural('a minute', '{{count}} minutes', minutes);
      const wait = minutes > 90 ? t('{{hours}} hours', { hours: Math.ceil(minutes / 60) }) : short;
      throw tooFast(
        t('Too many attempts. Please try again in {{wait}}.', { wait }),
        Math.ceil(refusal.msBeforeNext / 1000),
      );
    }
  }

  /** Counts the try only if it fails. It is paid for first, so parallel guesses gain nothing. */
  async failures<Result>(
    name: LimitName,
    key: string[],
    attempt: () => Promise<Result>,
  ): Promise<Result> {
    await this.spend(name, key);
    const result = await attempt();
    if (this.platform.config.rateLimits) await this.limiter(name).reward(hashToken(key.join('\n')));
    return result;
  }

  /** For routes that mail a link to whatever address they are given. */
  async spendMail(purpose: string, recipient: string, ip: string): Promise<void> {
    await this.spend('mail-asked-from', [ip]);
    await this.spend('mail-asked-for', [purpose, recipient]);
  }

  async spendCode(phone: string, ip: string): Promise<void> {
    await this.spend('code-asked-from', [ip]);
    await this.spend('code-asked-for', [phone]);
    await this.spend('code-asked-for-daily', [phone]);
  }

  private limiter(name: LimitName): RateLimiterRedis {
    const limiter =
      this.limiters.get(name) ??
      new RateLimiterRedis({
        ...LIMITS[name],
        storeClient: this.platform.redis,
        keyPrefix: `${this.platform.config.redisPrefix}:limit:${name}`,
        insuranceLimiter: new RateLimiterMemory(LIMITS[name]),
      });
    this.limiters.set(name, limiter);
    return limiter;
  }
}
