import { createTransport, type Transporter } from 'nodemailer';
import type { Config } from '#platform/config';

export interface Mail {
  /** The same on every try, so that a mail program can drop a repeat. */
  id: string;
  to: string;
  subject: string;
  text: string;
  html: string;
}

export class Mailer {
  private readonly transport: Transporter;

  constructor(
    private readonly config: Config,
    connections: number,
  ) {
    this.transport = createTransport({
      url: config.smtpUrl,
      pool: true,
      maxConnections: connections,
      maxRequeues: 1,
      connectionTimeout: 10_000,
      greetingTimeout: 10_000,
      socketTimeout: 30_000,
      disableFileAccess: true,
      disableUrlAccess: true,
    });
  }

  /** `refused` is the server's final word on that address. Any other failure throws. */
  async send({ id, to, ...content }: Mail): Promise<'sent' | 'refused'> {
    try {
      await this.transport.sendMail({
        ...content,
        from: this.config.mailFrom,
        to: { name: '', address: to },
        messageId: `<${id}@${new URL(this.config.publicUrl).hostname}>`,
        headers: { 'Auto-Submitted': 'auto-generated' },
      });
      return 'sent';
    } catch (error) {
      const { command, responseCode = 0 } = error as { command?: string; responseCode?: number };
      if (command === 'RCPT TO' && responseCode >= 550) return 'refused';
      throw error;
    }
  }

  close(): void {
    this.transport.close();
  }
}
