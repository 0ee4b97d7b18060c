import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';

/** A real SMTP server on loopback, with no STARTTLS, that keeps whole messages and can be told to refuse. */
export async function startMailServer() {
  const received = [];
  const passwords = [];
  /** By "MAIL <sender>", "RCPT <recipient>" or "DATA <recipient>": a reply such as "550 5.1.1 Unknown". */
  const refusals = new Map<string, string>();
  const refusal = (key: string) => {
    const reply = refusals.get(key);
    return (
      reply && Object.assign(new Error(reply.slice(4)), { responseCode: Number(reply.slice(0, 3)) })
    );
  };

  const smtp = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    authOptional: true,
    disableReverseLookup: true,
    closeTimeout: 100,
    onAuth({ username, password }, _session, done) {
      passwords.push(password);
      done(null, { user: username });
    },
    onMailFrom: ({ address }, _session, done) => done(refusal(`MAIL ${address}`)),
    onRcptTo: ({ address }, _session, done) => done(refusal(`RCPT ${address}`)),
    async onData(stream, { envelope, hostNameAppearsAs }, done) {
      const [from, to] = [envelope.mailFrom.address, envelope.rcptTo[0].address];
      received.push({ from, to, greeting: hostNameAppearsAs, raw: await text(stream) });
      done(refusal(`DATA ${to}`));
    },
  }).on('error', () => undefined);
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  return {
    port: smtp.server.address().port,
    refusals,
    passwords,
    mailsTo: (address: string) => received.filter(({ to }) => to === address),
    stop: () => new Promise((resolve) => smtp.close(resolve)),
  };
}
