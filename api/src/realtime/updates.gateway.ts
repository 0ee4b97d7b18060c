import type { IncomingMessage } from 'node:http';
import type { OnModuleDestroy } from '@nestjs/common';
import {
  type OnGatewayConnection,
  type OnGatewayDisconnect,
  type OnGatewayInit,
  WebSocketGateway,
} from '@nestjs/websockets';
import type { Server, Socket } from 'socket.io';
import { forStaff } from '#domain/language';
import type { Announcement } from '#platform/outbox/jobs';
import { inLanguage } from '#platform/language';
import { Platform } from '#platform/platform';
import { repeat, type Repeating } from '#platform/repeat';
import { Callers } from '../app/access/callers.js';
import { schoolsOf } from '../http/access.policy.js';
import type { Caller } from '../http/caller.js';
import { newsFor, readNews } from './news.js';
import { Pacer } from './pacer.js';
import { SchoolFeed } from './school-feed.js';
import { SocketCounts } from './socket-counts.js';
import { Turnstile } from './turnstile.js';

/** A sign-out or a removed link must end a socket's access within five seconds. */
const RECHECK_MS = 3000;
/** Thousands in one query would hold up every request while the answer is read. */
const RECHECK_BATCH = 250;

interface Listener {
  socket: Socket;
  caller: Caller;
  pacer: Pacer;
}

/** Clients send nothing and join nothing: the server alone decides what a socket hears. */
@WebSocketGateway({ transports: ['websocket'], serveClient: false, maxHttpBufferSize: 10_000 })
export class UpdatesGateway
  implements OnGatewayInit, OnGatewayConnection, OnGatewayDisconnect, OnModuleDestroy
{
  private readonly admitted = new WeakMap<Socket, Caller>();
  private readonly listeners = new Map<Socket, Listener>();
  private readonly schools = new Map<string, Set<Listener>>();
  private readonly counts = new SocketCounts();
  private readonly turnstile = new Turnstile();
  private readonly feed: SchoolFeed;
  private readonly rechecks: Repeating;

  constructor(
    private readonly platform: Platform,
    private readonly callers: Callers,
  ) {
    this.feed = new SchoolFeed(platform, {
      announced: (schoolId, announcement) => this.deliver(schoolId, announcement),
      missed: (schoolId) => this.markStale(schoolId),
    });
    this.rechecks = repeat('socket recheck', RECHECK_MS, platform.log, async () => {
      const all = [...this.listeners.values()];
      for (let at = 0; at < all.length; at += RECHECK_BATCH)
        await this.recheck(all.slice(at, at + RECHECK_BATCH));
      if (!this.feed.isLive) this.markStale();
    });
  }

  get socketCount(): number {
    return this.listeners.size;
  }

  /** The HTTP guard does not see handshakes. */
  afterInit(server: Server): void {
    server.engine.use((request: IncomingMessage, _response: unknown, next: () => void) => {
      if (request.headers.upgrade) this.turnstile.queue(request.socket, next);
      else next();
    });
    server.use((socket, next) => {
      this.callers.ofToken(socket.handshake.auth.token).then(
        (caller) => {
          if (!caller) {
            next(new Error('not-signed-in'));
          } else if (!this.counts.admit(caller.accountId, socket)) {
            next(new Error('too-many-sockets'));
          } else {
            this.admitted.set(socket, caller);
            next();
          }
        },
        () => next(new Error('unavailable')),
      );
    });
  }

  handleConnection(socket: Socket): void {
    const caller = this.admitted.get(socket);
    if (!caller) return;
    const listener = {
      socket,
      caller,
      pacer: new Pacer((update) => socket.emit('update', update)),
    };
    this.listeners.set(socket, listener);
    this.move(listener, [], schoolsOf(caller));
  }

  handleDisconnect(socket: Socket): void {
    const listener = this.listeners.get(socket);
    if (!listener) return;
    listener.pacer.stop();
    this.listeners.delete(socket);
    this.move(listener, schoolsOf(listener.caller), []);
  }

  async onModuleDestroy(): Promise<void> {
    this.turnstile.close();
    this.feed.close();
    await this.rechecks.stop();
  }

  private async deliver(schoolId: string, announcement: Announcement): Promise<void> {
    const listeners = [...(this.schools.get(schoolId) ?? [])];
    const relinked = new Set(announcement.stale.map(({ accountId }) => accountId));
    relinked.delete(undefined);
    if (relinked.size > 0)
      await this.recheck(listeners.filter(({ caller }) => relinked.has(caller.accountId)));
    for (const [language, group] of Map.groupBy(listeners, ({ caller: { userType, language } }) =>
      userType === 'parent' ? (language ?? 'en') : forStaff(language ?? 'en'),
    )) {
      const news = await inLanguage(language, () =>
        readNews(this.platform.db, schoolId, announcement),
      );
      for (const { socket, caller, pacer } of group) {
        const update = newsFor(caller, news);
        const isEmpty = update.issues.length + update.alerts.length + update.stale.length === 0;
        if (!isEmpty && socket.connected) pacer.add(update);
      }
    }
  }

  private markStale(schoolId?: string): void {
    const listeners = schoolId ? (this.schools.get(schoolId) ?? []) : this.listeners.values();
    for (const { pacer } of listeners) pacer.add({ stale: ['*'] });
  }

  private async recheck(listeners: Listener[]): Promise<void> {
    if (listeners.length === 0) return;
    const callers = await this.callers.ofAll(listeners.map(({ caller }) => caller));
    const keyOf = ({ sessionId, schoolId }: Caller): string => `${sessionId} ${schoolId ?? ''}`;
    const current = new Map(callers.map((caller) => [keyOf(caller), caller]));
    for (const listener of listeners.filter(({ socket }) => socket.connected)) {
      const caller = current.get(keyOf(listener.caller));
      if (!caller) {
        listener.socket.disconnect(true);
      } else if (JSON.stringify(caller) !== JSON.stringify(listener.caller)) {
        this.move(listener, schoolsOf(listener.caller), schoolsOf(caller));
        listener.caller = caller;
        listener.pacer.add({ stale: ['*'] });
      }
    }
  }

  private move(listener: Listener, from: string[], to: string[]): void {
    for (const schoolId of from.filter((id) => !to.includes(id))) {
      const others = this.schools.get(schoolId);
      if (!others?.delete(listener) || others.size > 0) continue;
      this.schools.delete(schoolId);
      this.feed.unfollow(schoolId);
    }
    for (const schoolId of to) {
      if (!this.schools.has(schoolId)) this.feed.follow(schoolId);
      this.schools.set(schoolId, (this.schools.get(schoolId) ?? new Set()).add(listener));
    }
  }
}
