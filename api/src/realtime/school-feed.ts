import type { Redis } from 'ioredis';
import { type Announcement, announcement } from '#platform/outbox/jobs';
import type { Platform } from '#platform/platform';
import { connectRedis, schoolChannel } from '#platform/redis';

interface Listener {
  announced(schoolId: string, announcement: Announcement): Promise<void>;
  /** Announcements may have been missed. */
  missed(schoolId?: string): void;
}

/** This process's subscriptions to schools' channels. */
export class SchoolFeed {
  private readonly redis: Redis;
  /** A school's announcements are handled one by one, so an older read never lands after a newer. */
  private readonly channels = new Map<string, { schoolId: string; handled: Promise<void> }>();

  constructor(
    private readonly platform: Platform,
    private readonly listener: Listener,
  ) {
    this.redis = connectRedis(platform.config, platform.log, {
      autoResubscribe: false,
      enableOfflineQueue: false,
    });
    this.redis.on('message', (channel, message) => this.receive(channel, message));
    this.redis.on('ready', () => {
      void this.subscribe([...this.channels.keys()]).then(() => listener.missed());
    });
  }

  get isLive(): boolean {
    return this.redis.status === 'ready';
  }

  follow(schoolId: string): void {
    const channel = schoolChannel(this.platform.config, schoolId);
    this.channels.set(channel, { schoolId, handled: Promise.resolve() });
    void this.subscribe([channel]);
  }

  unfollow(schoolId: string): void {
    const channel = schoolChannel(this.platform.config, schoolId);
    this.channels.delete(channel);
    this.redis.unsubscribe(channel).catch(() => undefined);
  }

  close(): void {
    this.redis.disconnect();
  }

  /** It fails only while Redis is away, and is repeated when Redis is back. */
  private async subscribe(channels: string[]): Promise<void> {
    if (channels.length > 0) await this.redis.subscribe(...channels).catch(() => undefined);
  }

  private receive(channel: string, message: string): void {
    const followed = this.channels.get(channel);
    if (!followed) return;
    const { schoolId } = followed;
    followed.handled = followed.handled
      .then(() => this.listener.announced(schoolId, announcement.parse(JSON.parse(message))))
      .catch((err: unknown) => {
        this.platform.log.error({ err, schoolId }, 'announcement failed');
        this.listener.missed(schoolId);
      });
  }
}
