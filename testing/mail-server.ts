import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';

/** A real SMTP server on loopback, with no STARTTLS, that keeps whole messages and can be told to refuse. */
export async function startMailServer() {
  const received = [];
  const passwords = [];
  /** By "MAIL <sender>", "RCPT <recipient>" or "DATA <recipient>": a reply such as "550 5.1.1 Unknown". */
  const refusals = new Map<string, string>();
  /** By the same keys: what the reply waits for. */
  const stalls = new Map<string, Promise<unknown>>();
  const refusal = (key: string) => {
    const reply = refusals.get(key);
    return (
      reply && Object.assign(new Error(reply.slice(4)), { responseCode: Number(reply.slice(0, 3)) })
    );
  };
  const answer = async (key: string, done) => {
    await stalls.get(key);
    done(refusal(key));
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
    onMailFrom: ({ address }, _session, done) => answer(`MAIL ${address}`, done),
    onRcptTo: ({ address }, _session, done) => answer(`RCPT ${address}`, done),
    async onData(stream, { envelope, hostNameAppearsAs }, done) {
      const [from, to] = [envelope.mailFrom.address, envelope.rcptTo[0].address];
      received.push({ from, to, greeting: hostNameAppearsAs, raw: await text(stream) });
      await answer(`DATA ${to}`, done);
    },
  }).on('error', () => undefined);
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  return {
    port: smtp.server.address().port,
    refusals,
    stalls,
    passwords,
    mailsTo: (address: string) => received.filter(({ to }) => to === address),
    stop: () => new Promise((resolve) => smtp.close(resolve)),
  };
}
