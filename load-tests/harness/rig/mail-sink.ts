import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { LOOPBACK } from '../../../cli/launcher/ports.js';

/** An SMTP server that keeps only how often it got each message. */
export class MailSink {
  /** By the delivery's id, which the Message-ID holds. */
  readonly received = new Map<string, number>();
  /** When each message first came, by the same id. */
  readonly cameAt = new Map<string, number>();
  /** How long the server takes to accept a message. */
  delayMs = 0;
  private server?: SMTPServer;

  constructor(readonly port: number) {}

  async start(): Promise<void> {
    this.server = new SMTPServer({
      disabledCommands: ['AUTH', 'STARTTLS'],
      disableReverseLookup: true,
      closeTimeout: 100,
      onData: (stream, _, done) => {
        text(stream).then((mail) => {
          const id = /^Message-ID:\s*<([^@]+)@/im.exec(mail)?.[1] ?? '';
          this.received.set(id, (this.received.get(id) ?? 0) + 1);
          if (!this.cameAt.has(id)) this.cameAt.set(id, Date.now());
          if (this.delayMs > 0) setTimeout(done, this.delayMs);
          else done();
        }, done);
      },
    });
    // A killed worker resets its connections.
    this.server.on('error', () => undefined);
    await once(this.server.listen(this.port, LOOPBACK), 'listening');
  }

  async stop(): Promise<void> {
    const { server } = this;
    this.server = undefined;
    if (server) await new Promise<void>((resolve) => server.close(resolve));
  }
}
