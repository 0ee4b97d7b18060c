import { createTransport, type Transporter } from 'nodemailer';
import type { Config } from '#platform/config';
import { SMTP_TIMEOUTS } from '#platform/smtp';
import type { Message, Outcome, Sender } from './sender.js';
import { layOut } from './mail-layout.js';

export class Mailer implements Sender {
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
      ...SMTP_TIMEOUTS,
      disableFileAccess: true,
      disableUrlAccess: true,
    });
  }

  async send({ id, address, subject, letter }: Message): Promise<Outcome> {
    try {
      await this.transport.sendMail({
        ...layOut(subject, letter, this.config.publicUrl),
        from: this.config.mailFrom,
        to: { name: '', address },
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
