import { ROUTES } from '#contracts/routes';
import type { App } from './app.js';

export const PASSWORD = 'a long enough password';

export interface Credentials {
  email: string;
  userType: string;
  schoolId?: string;
  password?: string;
}

/** Talks to the API over HTTP as one person, or as a visitor. */
export class Client {
  token?: string;
  cookie?: string;
  private credentials?: Credentials;
  private signedInAt = 0;

  constructor(private readonly app: App) {}

  async signIn(credentials: Credentials) {
    this.credentials = undefined;
    const { status, body } = await this.post('/auth/login', { password: PASSWORD, ...credentials });
    if (status !== 200) throw new Error(`Sign-in failed: ${body.detail}`);
    this.token = body.accessToken;
    this.credentials = credentials;
    this.signedInAt = this.app.clock.now().getTime();
    return this;
  }

  /** A body may be a `FormData`. A reply that is a file has its text as `body`, and `bytes`. */
  async send(method: string, path: string, body?: unknown, headers = {}) {
    // Tests move the clock past a token's life.
    if (this.credentials && this.app.clock.now().getTime() - this.signedInAt > 14 * 60_000) {
      await this.signIn(this.credentials);
    }
    const isJson = body !== undefined && !(body instanceof FormData);
    const response = await fetch(`${this.app.url}/api/v1${path}`, {
      method,
      body: isJson ? JSON.stringify(body) : (body as FormData),
      headers: {
        ...(isJson && { 'content-type': 'application/json' }),
        ...(this.token && { authorization: `Bearer ${this.token}` }),
        ...(this.cookie && { cookie: this.cookie }),
        ...headers,
      },
    });
    this.cookie = response.headers.getSetCookie()[0]?.split(';')[0] ?? this.cookie;
    const type = response.headers.get('content-type')?.split(';')[0] ?? '';
    const bytes = Buffer.from(await response.arrayBuffer());
    const reply = {
      status: response.status,
      headers: response.headers,
      body: type.endsWith('json') ? await new Response(bytes).json() : bytes.toString(),
      ...(!type.endsWith('json') && { bytes }),
    };
    if (response.ok) checkAgainstContract(method, path, type, reply.body);
    return reply;
  }

  get(path: string) {
    return this.send('GET', path);
  }

  post(path: string, body?: unknown) {
    return this.send('POST', path, body);
  }

  put(path: string, body: unknown) {
    return this.send('PUT', path, body);
  }

  patch(path: string, body: unknown) {
    return this.send('PATCH', path, body);
  }

  /** For steps that a test relies on and does not examine: gives the body, or throws. */
  async must(method: string, path: string, body?: unknown) {
    const reply = await this.send(method, path, body);
    if (reply.status >= 300) throw new Error(`${method} ${path}: ${JSON.stringify(reply.body)}`);
    return reply.body;
  }

  mark(pupil: { id: string }, status: string, date = this.app.today()) {
    return this.must('PUT', `/students/${pupil.id}/attendance/${date}`, { status });
  }

  correct(pupil: { id: string }, status: string, date = this.app.today(), reason = 'A slip') {
    return this.must('POST', `/students/${pupil.id}/attendance/${date}/corrections`, {
      status,
      reason,
    });
  }

  /** The pupil's issues, once the worker has caught up. */
  async issuesOf(pupil: { id: string }) {
    await this.app.settled();
    return (await this.must('GET', `/issues?studentId=${pupil.id}`)).items;
  }
}

const CONTRACTS = Object.entries(ROUTES).map(([key, contract]) => ({
  pattern: new RegExp(`^${key.replace(/:\w+/g, '[^/]+')}$`),
  contract,
}));

/** Every reply that any test sees must be what its contract promises, and hold nothing more. */
function checkAgainstContract(method: string, path: string, type: string, body: unknown) {
  const called = `${method} ${path.split('?')[0]}`;
  const contract = CONTRACTS.find(({ pattern }) => pattern.test(called))?.contract;
  if (!contract) throw new Error(`${called} has no contract`);
  if ('downloads' in contract) expect(contract.downloads).toContain(type);
  else expect(body).toEqual(contract.reply.parse(body));
}
