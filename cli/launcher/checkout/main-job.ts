import { setTimeout as pause } from 'node:timers/promises';
import type { Page } from '#contracts/fields';
import type { PhoneMessage } from '#contracts/operations/demo';
import { dayIn } from '#domain/days';
import { DEMO_ACCOUNTS, DEMO_MOBILES } from '#domain/operations/demo';
import { LaunchError } from '../bootstrap/console.js';

const PATIENCE_MS = 60_000;

/** On a fresh demo: the parent says present, the school absent, and an issue, a mail and a WhatsApp follow. */
export async function doMainJob(origin: string): Promise<void> {
  async function call<Reply>(route: string, token = '', body?: object): Promise<Reply> {
    const [method, path = ''] = route.split(' ');
    const reply = await fetch(`${origin}/api/v1${path}`, {
      method,
      headers: { 'content-type': 'application/json', authorization: `Bearer ${token}` },
      body: body && JSON.stringify(body),
    });
    if (!reply.ok)
      throw new LaunchError(`${route} answered ${reply.status}: ${await reply.text()}`);
    return (await reply.json()) as Reply;
  }
  async function signIn(userType: 'parent' | 'school'): Promise<string> {
    const body = { ...DEMO_ACCOUNTS[userType], userType };
    return (await call<{ accessToken: string }>('POST /auth/login', '', body)).accessToken;
  }

  const page = await (await fetch(origin)).text();
  const script = /"(\/assets\/[^"]+\.js)"/.exec(page)?.[1];
  if (!script || !(await fetch(origin + script)).ok)
    throw new LaunchError('The web app is missing.');

  const [parent, school] = [await signIn('parent'), await signIn('school')];
  const [child] = (await call<Page<{ id: string }>>('GET /children', parent)).items;
  const mark = `PUT /students/${child?.id ?? ''}/attendance/${dayIn(new Date(), 'Asia/Kolkata')}`;
  await call(mark, parent, { status: 'present' });
  await call(mark, school, { status: 'absent' });

  await waitFor('issue', async () => {
    const { items } = await call<Page<{ kind: string }>>('GET /issues?active=true', parent);
    return items.some(({ kind }) => kind === 'missing');
  });
  await waitFor('mail', async () => {
    const inbox = `GET /demo/mail?to=${DEMO_ACCOUNTS.parent.email}`;
    const { items } = await call<Page<{ subject: string }>>(inbox);
    return items.some(({ subject }) => subject.startsWith('Missing'));
  });
  // It is delivered only once the worker has reached the API's webhook.
  await waitFor('delivered WhatsApp', async () => {
    const phone = `GET /demo/messages?to=${DEMO_MOBILES.parent}`;
    const { items } = await call<Page<PhoneMessage>>(phone);
    return items.some(
      ({ channel, state, buttons }) =>
        channel === 'whatsapp' && state === 'delivered' && buttons.length > 0,
    );
  });
}

async function waitFor(what: string, isThere: () => Promise<boolean>): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await isThere())) {
    if (Date.now() > deadline) throw new LaunchError(`No ${what} followed for the missing child.`);
    await pause(100);
  }
}
