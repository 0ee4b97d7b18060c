import { createHmac, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { eventually } from './wait.js';

const ACCOUNT = `AC${'0'.repeat(32)}`;
const TOKEN = 'the-auth-token';
const FROM = '+15005550006';

/** Written from Twilio's description, so that the package's own check is not tested against itself. */
function sign(url: string, fields: Record<string, string>, token: string): string {
  const pairs = Object.keys(fields)
    .sort()
    .map((name) => name + fields[name]);
  return createHmac('sha1', token)
    .update(url + pairs.join(''))
    .digest('base64');
}

const ENTITIES = { lt: '<', gt: '>', amp: '&', quot: '"' };
const unescaped = (xml = '') => xml.replace(/&(lt|gt|amp|quot);/g, (_, name) => ENTITIES[name]);

/** A local server that answers as Twilio's voice API does, and plays the phones that it rings. */
export async function startTwilio() {
  const calls = [];
  /** Every request to place a call, taken or not, by number. */
  const asked: string[] = [];
  /** Scripted answers for a number. `lose` places the call and drops the connection. */
  const script = new Map<string, ('hang' | 'lose' | [number, object])[]>();
  const account = { status: 'active', type: 'Full', numbers: [FROM], mayRingIndia: true };
  /** Where webhooks are sent, if PUBLIC_URL is not where Haazir listens. */
  const proxy = { to: '' };

  function callOf(form: Record<string, string>) {
    const sid = `CA${randomBytes(16).toString('hex')}`;
    async function post(url: string, given: Record<string, string>, token = TOKEN) {
      const fields = { AccountSid: ACCOUNT, CallSid: sid, To: form.To, From: FROM, ...given };
      const { origin, pathname, search } = new URL(url);
      const response = await fetch((proxy.to || origin) + pathname + search, {
        method: 'POST',
        headers: { 'x-twilio-signature': sign(url, fields, token) },
        body: new URLSearchParams(fields),
      });
      const xml = await response.text();
      const action = unescaped(/<Gather [^>]*action="([^"]+)"/.exec(xml)?.[1]);
      const says = [...xml.matchAll(/<Say[^>]*>([^<]*)<\/Say>/g)].map((say) => unescaped(say[1]));
      const press = (Digits: string, key = TOKEN) => post(action, { Digits }, key);
      return { status: response.status, xml, says, words: says.join(' '), action, press };
    }
    return {
      ...{ sid, form, post, isCancelled: false },
      pickUp: (token?: string) => post(form.Url, { CallStatus: 'in-progress' }, token),
      end: (CallStatus: string, token?: string) => post(form.StatusCallback, { CallStatus }, token),
    };
  }

  const server = createServer(async (request, response) => {
    const form = Object.fromEntries(new URLSearchParams(await text(request)));
    const answer = (status: number, json: object) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(json));
    if (request.headers.authorization !== `Basic ${btoa(`${ACCOUNT}:${TOKEN}`)}`)
      return answer(401, { code: 20003, message: 'Authenticate', status: 401 });

    const { pathname, searchParams } = new URL(request.url, 'http://localhost');
    const path = pathname.replace(`/2010-04-01/Accounts/${ACCOUNT}`, '');
    if (path === '.json') return answer(200, { sid: ACCOUNT, ...account });
    if (path === '/v1/DialingPermissions/Countries/IN')
      return answer(200, { iso_code: 'IN', low_risk_numbers_enabled: account.mayRingIndia });
    if (path === '/IncomingPhoneNumbers.json') {
      const own = account.numbers.filter((each) => each === searchParams.get('PhoneNumber'));
      const found = own.map((each) => ({ phone_number: each, capabilities: { voice: true } }));
      return answer(200, { incoming_phone_numbers: found, next_page_uri: null, uri: request.url });
    }
    const known = calls.find(({ sid }) => path === `/Calls/${sid}.json`);
    if (known) {
      known.isCancelled = form.Status === 'canceled';
      return answer(200, { sid: known.sid, status: form.Status });
    }
    if (path !== '/Calls.json') return answer(404, { code: 20404, message: 'Not found' });

    asked.push(form.To);
    const scripted = script.get(form.To)?.shift();
    if (Array.isArray(scripted)) return answer(...scripted);
    const call = callOf(form);
    calls.push(call);
    if (scripted === 'lose') return request.socket.destroy();
    if (scripted !== 'hang') answer(201, { sid: call.sid, status: 'queued', queue_time: '0' });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const callsTo = (phone: string) => calls.filter(({ form }) => form.To === `+91${phone}`);
  return {
    account,
    proxy,
    env: {
      PRIVATE_INBOX: 'false',
      TWILIO_URL: `http://127.0.0.1:${server.address().port}`,
      TWILIO_ACCOUNT_SID: ACCOUNT,
      TWILIO_AUTH_TOKEN: TOKEN,
      TWILIO_FROM: FROM,
    },
    answerWith: (phone: string, ...answers) => script.set(`+91${phone}`, answers),
    timesAsked: (phone: string) => asked.filter((each) => each === `+91${phone}`).length,
    callsTo,
    /** Waits for that number's first call, or a later one. */
    callTo: (phone: string, nth = 1) =>
      eventually(() => {
        const call = callsTo(phone)[nth - 1];
        if (!call) throw new Error(`${phone} has not had call ${nth}`);
        return call;
      }),
    stop() {
      server.closeAllConnections();
      return server[Symbol.asyncDispose]();
    },
  };
}
