import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import type { InboxMailView } from '#contracts/operations/demo';
import type { Page } from '#contracts/fields';
import type { Parsed } from '#contracts/routes';
import type { Platform, Running } from '#platform/platform';
import type { Sql } from '#platform/sql';
import { keepInInbox } from '#core/messages/delivery/demo-inbox';
import { mapPage, readPage } from '../../http/paging.js';

/** A real SMTP server on loopback, at the port of `SMTP_URL`, that keeps mail and passes none on. */
export async function startInbox({ db, config, log }: Platform): Promise<Running> {
  const keep = async (message: Buffer, recipients: string[]): Promise<void> => {
    const { subject = '', text = '', html = '' } = await PostalMime.parse(message);
    for (const recipient of recipients) await keepInInbox(db, { recipient, subject, text, html });
  };
  const smtp = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onData(stream, { envelope }, done) {
      const recipients = envelope.rcptTo.map(({ address }) => address.toLowerCase());
      buffer(stream)
        .then((message) => keep(message, recipients))
        .then(() => done(), done);
    },
  });
  smtp.on('error', (err) => log.warn({ err }, 'inbox error'));
  await once(smtp.listen(Number(new URL(config.smtpUrl).port), '127.0.0.1'), 'listening');
  return { stop: () => new Promise((resolve) => smtp.close(resolve)) };
}

export async function listMail(
  sql: Sql,
  query: Parsed<'GET /demo/mail', 'query'>,
): Promise<Page<InboxMailView>> {
  const page = await readPage(
    sql,
    query,
    `select id, recipient as "to", subject, text, html, received_at as at,
       jsonb_build_array(-position) as sort_key
     from inbox_mail
     where channel in ('mail', 'sms') and ($1::text is null or recipient = $1)`,
    [query.to],
  );
  return mapPage(page, (mail) => ({ ...mail, at: mail.at.toISOString() }));
}
