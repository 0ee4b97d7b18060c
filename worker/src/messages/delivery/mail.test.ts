import { once } from 'node:events';
import { connect } from 'node:net';
import { createTransport } from 'nodemailer';
import { readConfig } from '#platform/config';
import { smtpOptions } from '#platform/smtp';
import { startMailServer } from '#testing/mail-server';
import { eventually } from '#testing/wait';
import { Mailer } from '../channels/mail.js';

let server;
beforeAll(async () => (server = await startMailServer()));
afterAll(() => server.stop());
afterEach(() => server.refusals.clear());

const CLOSURE = { type: 'closure' };

function configWith(env = {}) {
  return readConfig({
    DATABASE_URL: 'postgres://localhost/unused',
    REDIS_URL: 'redis://localhost',
    JWT_SECRET: '6f1c0b7e9a24d3585c7e1f90ab42d6e3',
    SMTP_URL: `smtp://127.0.0.1:${server.port}`,
    PUBLIC_URL: 'https://haazir.example.com',
    MAIL_FROM: 'Haazir <alerts@example.com>',
    ...env,
  });
}

function messageTo(address, notice = { type: 'test' }) {
  const letter = { paragraphs: [], footnote: '' };
  return { id: crypto.randomUUID(), address, notice, subject: 'A subject', letter };
}

async function send(address, notice?, env?) {
  const mailer = new Mailer(configWith(env), 1);
  await mailer.send(messageTo(address, notice)).finally(() => mailer.close());
  return server.mailsTo(address).at(-1);
}

test('a password goes in clear only to loopback', async () => {
  const signIn = async (host, query = '') => {
    // The name is never looked up: the connection is made here, to the test's own server.
    const connection = connect(server.port, '127.0.0.1');
    await once(connection.pause(), 'connect');
    const smtpUrl = `smtp://user:hunter2@${host}${query}`;
    return createTransport({
      ...smtpOptions({ smtpUrl, publicUrl: 'http://localhost' }),
      connection,
    })
      .verify()
      .finally(() => connection.destroy());
  };
  await expect(signIn('mail.invalid')).rejects.toThrow('STARTTLS');
  await expect(signIn('127.0.0.1.invalid', '?requireTLS=false&ignoreTLS=true')).rejects.toThrow(
    'STARTTLS',
  );
  expect(server.passwords).toEqual([]);
  await signIn('127.0.0.1');
  expect(server.passwords).toEqual(['hunter2']);
});

test("we greet with the public host's name", async () => {
  expect((await send('a@example.com')).greeting).toBe('haazir.example.com');
});

test.each([
  ['RCPT', '550 5.1.1 User unknown in relay recipient table', 'recipient'],
  ['RCPT', '550 No such user <relay@example.com>', 'recipient'],
  ['RCPT', '552 5.2.2 Mailbox full', 'recipient'],
  ['RCPT', '554 5.7.1 Relay access denied', 'service'],
  ['RCPT', '550 relay not permitted', 'service'],
  ['RCPT', '550 5.1.0 Sender address rejected', 'service'],
  ['RCPT', '450 4.2.0 Greylisted', 'service'],
  ['DATA', '554 5.7.1 Message rejected as spam', 'message'],
  ['DATA', '550 5.4.5 Daily sending quota exceeded', 'service'],
  ['DATA', '451 4.3.0 Try again', 'service'],
])('%s answered "%s" is blamed on the %s', async (step, reply, blame) => {
  server.refusals.set(`${step} b@example.com`, reply);
  await expect(send('b@example.com')).rejects.toMatchObject({
    blame,
    code: Number(reply.slice(0, 3)),
  });
});

test('optional mail has its own sender and a one-click link, and an alert has neither', async () => {
  const optional = await send('c@example.com', CLOSURE);
  expect(optional.from).toBe('updates@example.com');
  expect(optional.raw).toMatch(
    /^List-Unsubscribe: <https:\/\/haazir.example.com\/unsubscribe\?\S+>\r$/m,
  );
  expect(optional.raw).toContain('List-Unsubscribe-Post: List-Unsubscribe=One-Click');

  const alert = await send('c@example.com', { type: 'alert' });
  expect(alert.from).toBe('alerts@example.com');
  expect(alert.raw).not.toMatch(/unsubscribe/i);
});

test("a server that bars the default second sender still gets the mail, from the alerts' sender", async () => {
  server.refusals.set('MAIL updates@example.com', '553 5.7.1 Not owned by user');
  expect((await send('d@example.com', CLOSURE)).from).toBe('alerts@example.com');
  await expect(
    send('d@example.com', CLOSURE, { OPTIONAL_MAIL_FROM: 'updates@example.com' }),
  ).rejects.toMatchObject({ blame: 'service', code: 553 });
});

test('a server that stalls is left, unless it has the message, and holds up no stop', async () => {
  const mailer = new Mailer(configWith(), 3, 1000);
  const [never, later] = [Promise.withResolvers(), Promise.withResolvers()];
  server.stalls.set('DATA slow@example.com', later.promise);
  server.stalls.set('DATA stuck@example.com', never.promise);
  server.stalls.set('RCPT stalled@example.com', never.promise);
  const [slow, stuck] = ['slow', 'stuck'].map((name) =>
    mailer.send(messageTo(`${name}@example.com`)).then(
      () => 'sent',
      () => 'failed',
    ),
  );
  await eventually(() => expect(server.mailsTo('stuck@example.com')).toHaveLength(1));

  await expect(mailer.send(messageTo('stalled@example.com'))).rejects.toMatchObject({
    cause: { message: expect.stringContaining('did not ask for the message') },
  });
  // It has by now waited longer than the one that was left.
  later.resolve();
  expect(await slow).toBe('sent');
  mailer.close();
  expect(await stuck).toBe('failed');
});
