import { createHmac, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { LANGUAGES } from '#domain/language';
import { metaRegistration } from '#domain/messages/templates/registration';
import { TEMPLATES } from '#domain/messages/templates/templates';
import { inLanguage } from '#platform/language';
import type { App } from './app.js';

const [TOKEN, APP_SECRET, NUMBER_ID, ACCOUNT_ID] = ['the-token', 'the-app-secret', '1001', '2002'];
export const VERIFY_TOKEN = 'the-verify-token';
export const MSG91_WEBHOOK_SECRET = 'a-secret-for-msg91s-delivery-reports';

const newId = () => `wamid.${randomUUID()}`;

/**
 * A local server that answers as Meta's Cloud API does. It holds what `haazir templates` prints, in
 * `languages`, and refuses a message that does not fit its template.
 */
export async function startWhatsApp(languages: readonly string[] = LANGUAGES) {
  const registered = TEMPLATES.filter((each) => each.whatsapp).flatMap((template) =>
    languages.map((code) => ({
      ...inLanguage(code, () => metaRegistration(template, code)),
      status: 'APPROVED',
    })),
  );
  const taken = [];
  /**
   * Answers for a ten-digit number, in turn: `hang`, Meta's error code, or a function that is given
   * the message's id and is awaited before the answer goes. When they run out, it succeeds.
   */
  const script = new Map<string, ('hang' | number | ((id: string) => unknown))[]>();

  /** The message as its reader sees it, or an error code. */
  function show({ type, text, template }) {
    if (type === 'text') return { text: text.body, buttons: [] };
    const { name, language, components } = template;
    const known = registered.find((each) => each.name === name && each.language === language.code);
    if (!known) return 132001;
    const part = (kind) => known.components.find((each) => each.type === kind);
    const values = components.find((each) => each.type === 'body').parameters;
    const shown = { template: name, language: language.code };
    if (known.category === 'AUTHENTICATION')
      return { ...shown, text: `${values[0].text} is your verification code.`, buttons: [] };
    if (values.some((each) => !each.text || /[\n\t]| {5}/.test(each.text))) return 132018;
    const given = new Map(values.map((each) => [each.parameter_name, each.text]));
    const blanks = [...part('BODY').text.matchAll(/\{\{(\w+)\}\}/g)].map(([, blank]) => blank);
    const payloads = components.filter((each) => each.sub_type === 'quick_reply');
    const labels = part('BUTTONS')?.buttons ?? [];
    const fits = new Set(blanks).size === given.size && blanks.every((blank) => given.has(blank));
    if (!fits || payloads.length !== labels.length) return 132000;
    return {
      ...shown,
      text: part('BODY').text.replace(/\{\{(\w+)\}\}/g, (_, blank) => given.get(blank)),
      buttons: payloads.map(({ index, parameters }) => ({
        label: labels[index].text,
        payload: parameters[0].payload,
      })),
    };
  }

  const server = createServer(async (request, response) => {
    const answer = (status: number, body: unknown) =>
      response.writeHead(status).end(JSON.stringify(body));
    const refuse = (code: number) =>
      answer(code === 190 ? 401 : 400, { error: { code, message: `(#${code}) Refused` } });
    if (request.headers.authorization !== `Bearer ${TOKEN}`) return refuse(190);
    const { pathname, searchParams } = new URL(request.url, 'http://localhost');
    if (pathname === `/${NUMBER_ID}`)
      return answer(200, { display_phone_number: '+91 50000 00000' });
    if (pathname === `/${ACCOUNT_ID}/message_templates`) {
      const start = Number(searchParams.get('after'));
      const more = start + 25 < registered.length;
      const paging = { cursors: { after: String(start + 25) }, ...(more && { next: 'more' }) };
      return answer(200, { data: registered.slice(start, start + 25), paging });
    }
    if (pathname !== `/${NUMBER_ID}/messages`) return refuse(100);

    const body = await json(request);
    const [id, to] = [newId(), body.to.replace(/^\+91/, '')];
    const scripted = script.get(to)?.shift();
    if (scripted === 'hang') return;
    const shown = typeof scripted === 'number' ? scripted : show(body);
    if (typeof shown === 'number') return refuse(shown);
    taken.push({ id, to, ...shown });
    await scripted?.(id);
    return answer(200, { messaging_product: 'whatsapp', messages: [{ id }] });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    script,
    registered,
    env: {
      PRIVATE_INBOX: 'false',
      WHATSAPP_URL: `http://127.0.0.1:${server.address().port}`,
      WHATSAPP_TOKEN: TOKEN,
      WHATSAPP_PHONE_NUMBER_ID: NUMBER_ID,
      WHATSAPP_ACCOUNT_ID: ACCOUNT_ID,
      WHATSAPP_APP_SECRET: APP_SECRET,
      WHATSAPP_VERIFY_TOKEN: VERIFY_TOKEN,
    },
    /** Oldest first: `{ id, template, language, text, buttons }`. A reply of ours has no template. */
    to: (phone: string) => taken.filter(({ to }) => to === phone),
    dropConnections: () => server.closeAllConnections(),
    stop() {
      server.closeAllConnections();
      return server[Symbol.asyncDispose]();
    },
  };
}

/** Calls the product's webhooks as Meta and MSG91 do. Each gives the reply's status. */
export function webhooksOf(app: App) {
  const { whatsapp: secret, msg91 } = app.platform.config.webhookSecrets;
  const timestamp = () => String(Math.floor(app.db.now.getTime() / 1000));
  async function send(path: string, body: string | URLSearchParams, headers = {}) {
    const type = typeof body === 'string' && { 'content-type': 'application/json' };
    const options = { method: 'POST', body, headers: { ...type, ...headers } };
    return (await fetch(`${app.url}/api/webhooks${path}`, options)).status;
  }
  const postRaw = (body: string, key = secret) =>
    send('/whatsapp', body, {
      'x-hub-signature-256': `sha256=${createHmac('sha256', key).update(body).digest('hex')}`,
    });
  function post(given: object, key = secret) {
    const value = { metadata: { phone_number_id: NUMBER_ID }, ...given };
    const entry = [{ id: ACCOUNT_ID, changes: [{ field: 'messages', value }] }];
    // Spaced, so that a signature over the parsed and rewritten body would not match.
    return postRaw(JSON.stringify({ object: 'whatsapp_business_account', entry }, null, 1), key);
  }
  const message = (phone: string, fields: object, key?: string) =>
    post(
      { messages: [{ id: newId(), from: `91${phone}`, timestamp: timestamp(), ...fields }] },
      key,
    );

  return {
    send,
    post,
    postRaw,
    status: ({ id }, status: string, code?: number) =>
      post({
        statuses: [
          { id, status, timestamp: timestamp(), ...(code && { errors: [{ code, title: 'No' }] }) },
        ],
      }),
    press: ({ id, to, buttons }, label: string, fields = {}, key?: string) => {
      const button = { text: label, payload: buttons.find((each) => each.label === label).payload };
      return message(to, { type: 'button', context: { id }, button, ...fields }, key);
    },
    write: (phone: string, body: string, fields = {}) =>
      message(phone, { type: 'text', text: { body }, ...fields }),
    /** 1 is delivered, 2 failed and 9 do-not-disturb. */
    smsReport: (requestId: string, status: string, key = msg91) =>
      send(`/msg91/${key}`, JSON.stringify({ requestId, status })),
  };
}
