import { createECDH, randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { decrypt } from 'http_ece';

const MSG91_KEY = 'the-auth-key';

/** A local server that answers as MSG91 does at /api/v5/flow, and as a push service at any other path. */
export async function startProviders() {
  const texts = [];
  const pushes = [];
  const requestIds = new Map<string, string>();
  /** Scripted answers for a mobile number or a push path; when they run out, it succeeds. */
  const script = new Map<string, ('hang' | [number, unknown?, object?])[]>();

  const server = createServer(async (request, response) => {
    const body = await buffer(request);
    const isText = request.url === '/api/v5/flow';
    const text = isText ? JSON.parse(body.toString()) : null;
    const scripted = script.get(isText ? text.recipients[0].mobiles : request.url)?.shift();
    if (scripted === 'hang') return;
    const answer = (status: number, json?: unknown, headers = {}) =>
      response.writeHead(status, headers).end(JSON.stringify(json));
    if (scripted) return answer(...scripted);

    if (!isText) {
      pushes.push({ path: request.url, headers: request.headers, body });
      return answer(201);
    }
    if (request.headers.authkey !== MSG91_KEY)
      return answer(401, { type: 'error', message: 'Authentication failure' });
    const requestId = randomBytes(12).toString('hex');
    requestIds.set(text.recipients[0].mobiles, requestId);
    texts.push({ template: text.template_id, unicode: text.unicode, ...text.recipients[0] });
    return answer(200, { type: 'success', message: requestId });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;

  return {
    script,
    env: {
      PRIVATE_INBOX: 'false',
      PUSH_EXTRA_ORIGIN: origin,
      MSG91_URL: `${origin}/api/v5/flow`,
      MSG91_AUTH_KEY: MSG91_KEY,
      SMS_TEMPLATE_MISSING: 't-missing',
      SMS_TEMPLATE_UNEXPLAINED: 't-unexplained',
      SMS_TEMPLATE_ALL_CLEAR: 't-all-clear',
      SMS_TEMPLATE_CLOSED: 't-closed',
      SMS_TEMPLATE_OPEN: 't-open',
      SMS_TEMPLATE_TEST: 't-test',
    },
    textsTo: (phone: string) => texts.filter(({ mobiles }) => mobiles === `91${phone}`),
    /** What MSG91's reports call the last SMS to that number. */
    lastRequestId: (phone: string) => requestIds.get(`91${phone}`),

    /** A browser: it makes the keys, and only it can read what is pushed. */
    newDevice() {
      const path = `/${randomUUID()}`;
      const privateKey = createECDH('prime256v1');
      const keys = {
        p256dh: privateKey.generateKeys('base64url'),
        auth: randomBytes(16).toString('base64url'),
      };
      return {
        path,
        subscription: { endpoint: origin + path, keys },
        received: () =>
          pushes
            .filter((push) => push.path === path)
            .map(({ headers, body }) => ({
              headers,
              ...JSON.parse(
                decrypt(body, { version: 'aes128gcm', privateKey, authSecret: keys.auth }),
              ),
            })),
      };
    },

    dropConnections: () => server.closeAllConnections(),
    stop() {
      server.closeAllConnections();
      return server[Symbol.asyncDispose]();
    },
  };
}
