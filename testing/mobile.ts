import type { App } from './app.js';
import { Client, PASSWORD } from './client.js';
import { newPhone, type TestSchool } from './school.js';

export const BORN = '2016-03-14';

/** What the demo's phone has had for that number, newest first, once all has been sent. */
export async function textsTo(
  app: App,
  phone: string,
): Promise<{ channel: string; text: string }[]> {
  await app.settled();
  return (await new Client(app).must('GET', `/demo/messages?to=${phone}`)).items;
}

export async function newestCode(app: App, phone: string) {
  const texts = await textsTo(app, phone);
  return texts.map(({ text }) => /code is (\d{6})/.exec(text)?.[1]).find(Boolean);
}

export async function askForCode(app: App, phone: string) {
  await new Client(app).must('POST', '/auth/code', { phone });
  return newestCode(app, phone);
}

/** A browser, which keeps every cookie, of whoever holds that number. */
export class Handset extends Client {
  private readonly jar = new Map<string, string>();

  constructor(
    private readonly product: App,
    readonly phone: string,
  ) {
    super(product);
  }

  override async send(method: string, path: string, body?: unknown, headers = {}) {
    const cookie = [...this.jar.values()].join('; ');
    const reply = await super.send(method, path, body, { cookie, ...headers });
    for (const line of reply.headers.getSetCookie())
      this.jar.set(line.split('=')[0], line.split(';')[0]);
    this.token = reply.body.accessToken ?? this.token;
    return reply;
  }

  /** Asks for a new code unless it is given one. */
  async login({ code, ...more }: Record<string, unknown> = {}) {
    const { phone } = this;
    code ??= await askForCode(this.product, phone);
    return this.post('/auth/login', { phone, code, userType: 'parent', ...more });
  }

  async reauthenticate() {
    await this.must('POST', '/account/reauthentication');
    const code = await newestCode(this.product, this.phone);
    await this.must('POST', '/account/reauthentication/code', { code });
  }

  async children() {
    const { items } = await this.must('GET', '/children');
    return items.map(({ name, link }) => `${name}: ${link}`);
  }
}

export async function signInByMobile(app: App, phone: string, more = {}) {
  const handset = new Handset(app, phone);
  const { status, body } = await handset.login(more);
  if (status !== 200) throw new Error(`Sign-in failed: ${body.detail}`);
  return Object.assign(handset, { id: body.user.id });
}

/** A pupil whose one guardian, Meena Rao, has a mobile and, unless one is given, no email. */
export async function addListedPupil(
  app: App,
  school: TestSchool,
  { name = 'Asha Rao', phone = newPhone(), born = BORN as string | null, email = null } = {},
) {
  const pupil = await school.addPupil({ name });
  await app.db.query(
    `update contact set name = 'Meena Rao', phone = $2, email = $3 where id = $1`,
    [pupil.contactId, phone, email],
  );
  await app.db.query('update student set date_of_birth = $2 where id = $1', [pupil.id, born]);
  return { ...pupil, phone, email };
}

/** Such a pupil, and the guardian signed in by a code and linked. */
export async function addMobileFamily(app: App, school: TestSchool, options = {}) {
  const pupil = await addListedPupil(app, school, options);
  const parent = await signInByMobile(app, pupil.phone);
  await parent.must('POST', '/children', { dateOfBirth: BORN });
  return { pupil, parent, phone: pupil.phone };
}

/** For someone who has a password. */
export async function verifyMobile(app: App, person: Client, phone: string, more = {}) {
  await person.must('POST', '/account/mobile/code', { phone, password: PASSWORD });
  return person.put('/account/mobile', { phone, code: await newestCode(app, phone), ...more });
}
