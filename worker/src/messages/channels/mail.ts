import { createTransport, type Transporter } from 'nodemailer';
import { language } from '#domain/language';
import { mailingOf } from '#core/messages/letters/write-letter';
import type { Config } from '#platform/config';
import { smtpOptions } from '#platform/smtp';
import { unsubscribeToken } from '#core/messages/choices/unsubscribe-token';
import { layOut } from './mail-layout.js';
import { type Message, Refusal, type Sender } from './sender.js';
import { smtpRefusal } from './smtp-refusal.js';

/** For a server to ask for the message. Until it has, to hang up and try again repeats nothing. */
const ENVELOPE_PATIENCE_MS = 60_000;

export class Mailer implements Sender {
  private readonly transport: Transporter;
  /** The mails under way, each with the timer that runs until the server has the whole of it. */
  private readonly sending = new Map<AbortSignal | undefined, NodeJS.Timeout>();

  constructor(
    private readonly config: Config,
    connections: number,
    private readonly patienceMs = ENVELOPE_PATIENCE_MS,
  ) {
    this.transport = createTransport({
      ...smtpOptions(config),
      pool: true,
      maxConnections: connections,
      maxRequeues: 1,
      // A firewall may drop an idle connection in silence, and an alert would then wait on it.
      idleTimeout: 30_000,
      disableFileAccess: true,
      disableUrlAccess: true,
    });
    // nodemailer has one time-out for every reply, but reads a message only after DATA is accepted.
    this.transport.use('stream', ({ message, data }, done) => {
      message.processFunc((stream) =>
        stream.once('end', () => clearTimeout(this.sending.get(data.signal))),
      );
      done();
    });
  }

  async send(message: Message): Promise<void> {
    const { mailFrom, optionalMailFrom, publicUrl } = this.config;
    if (!mailingOf(message.notice)) return this.post(message, mailFrom);

    const token = unsubscribeToken(this.config, message.id);
    const unsubscribe = `${publicUrl}/unsubscribe?token=${token}&lang=${language()}`;
    try {
      await this.post(message, optionalMailFrom.sender, unsubscribe);
    } catch (error) {
      // Some mail accounts may send from one address only, and nobody chose this second one.
      const isBarred =
        error instanceof Refusal && error.blame === 'service' && Number(error.code) >= 550;
      if (!isBarred || optionalMailFrom.isChosen) throw error;
      await this.post(message, mailFrom, unsubscribe);
    }
  }

  /** A mail that is still under way fails, and is tried again like any other. */
  close(): void {
    this.transport.close({ force: true });
  }

  private async post(
    { id, address, subject, letter }: Message,
    from: string,
    unsubscribe?: string,
  ): Promise<void> {
    const { publicUrl } = this.config;
    const stalled = new AbortController();
    const { signal } = stalled;
    const timer = setTimeout(() => {
      stalled.abort(new Error('The mail server did not ask for the message in time'));
    }, this.patienceMs);
    this.sending.set(signal, timer);
    try {
      await this.transport.sendMail({
        signal,
        ...layOut(subject, letter, publicUrl, unsubscribe),
        from,
        to: { name: '', address },
        messageId: `<${id}@${new URL(publicUrl).hostname}>`,
        headers: {
          'Auto-Submitted': 'auto-generated',
          // RFC 8058. Prepared, since some mail programs miss a link that is folded onto a new line.
          ...(unsubscribe && {
            'List-Unsubscribe': { prepared: true, value: `<${unsubscribe}>` },
            'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
          }),
        },
      });
    } catch (error) {
      throw smtpRefusal(error) ?? error;
    } finally {
      clearTimeout(timer);
      this.sending.delete(signal);
    }
  }
}
