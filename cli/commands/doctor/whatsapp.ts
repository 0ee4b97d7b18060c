import { z } from 'zod';
import type { Language } from '#domain/language';
import { whatsappTextOf } from '#domain/messages/templates/registration';
import { nameAtMeta, type Template } from '#domain/messages/templates/template';
import { TEMPLATES } from '#domain/messages/templates/templates';
import type { Config } from '#platform/config';
import { inLanguage } from '#platform/language';
import type { CloudApi } from '#platform/paid-channels';
import { reasonOf } from '#platform/process/refusal';
import { languagesFor } from '../templates.js';
import { failed, type Finding, ok, warning } from './finding.js';

const PATIENCE_MS = 10_000;

const refusal = z.object({ error: z.object({ code: z.number(), message: z.string() }) });
const number = z.object({ display_phone_number: z.string() });
const registration = z.object({
  name: z.string(),
  language: z.string(),
  status: z.string(),
  category: z.string().optional(),
  message_send_ttl_seconds: z.number().optional(),
  components: z.array(
    z.object({
      type: z.string(),
      text: z.string().optional(),
      buttons: z.array(z.object({ text: z.string().optional() })).optional(),
    }),
  ),
});
type Registration = z.output<typeof registration>;
const page = z.object({
  data: z.array(registration),
  paging: z
    .object({ cursors: z.object({ after: z.string() }), next: z.string().optional() })
    .optional(),
});

/** Asks Meta about the number and the templates. It sends no message. */
export async function checkWhatsApp({ whatsapp, paid, publicUrl }: Config): Promise<Finding[]> {
  if (!whatsapp) return [ok('Off')];
  if (whatsapp === 'inbox') return [ok("Goes to the demo's pretend phone")];
  try {
    const sender = number.parse(await ask(whatsapp, whatsapp.phoneNumberId));
    const registered = await readTemplates(whatsapp);
    const used = TEMPLATES.filter(({ name }) => paid.templates.whatsapp.includes(name));
    const faults = used.flatMap((template) => checkTemplate(template, registered));
    return [
      ok(`Meta takes the token, for ${sender.display_phone_number}`),
      ...(faults.length > 0 ? faults : [ok(`All ${used.length} templates are approved`)]),
      publicUrl.startsWith('https:')
        ? ok(`Meta's webhook must be ${publicUrl}/api/webhooks/whatsapp`)
        : warning('PUBLIC_URL is not https, so Meta cannot send receipts or answers'),
    ];
  } catch (error) {
    return [failed(reasonOf(error))];
  }
}

async function ask({ url, token }: CloudApi, path: string): Promise<unknown> {
  const response = await fetch(`${url}/${path}`, {
    headers: { authorization: `Bearer ${token}` },
    redirect: 'error',
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  const body: unknown = await response.json().catch(() => null);
  if (response.ok) return body;
  const { code = response.status, message = '' } = refusal.safeParse(body).data?.error ?? {};
  throw new Error(`Meta answered ${code}: ${message}`);
}

async function readTemplates(api: CloudApi, after?: string): Promise<Registration[]> {
  const query = new URLSearchParams({ limit: '100', ...(after && { after }) }).toString();
  const { data, paging } = page.parse(
    await ask(api, `${api.accountId}/message_templates?${query}`),
  );
  return paging?.next ? [...data, ...(await readTemplates(api, paging.cursors.after))] : data;
}

function checkTemplate(template: Template, all: Registration[]): Finding[] {
  const name = nameAtMeta(template);
  const approved = (code: Language): Registration | undefined =>
    all.find((each) => each.name === name && each.language === code && each.status === 'APPROVED');
  if (!approved('en'))
    return [
      failed(`${name} is not approved in en. Register it, or leave it out of WHATSAPP_TEMPLATES`),
    ];
  const lacking = languagesFor(template).filter((code) => !approved(code));
  return [
    ...languagesFor(template).flatMap((code) => {
      const found = approved(code);
      return found ? inLanguage(code, () => compare(template, found)) : [];
    }),
    ...(lacking.length > 0
      ? [warning(`${name} is not approved in ${lacking.join(', ')}, so English goes instead`)]
      : []),
  ];
}

function compare(template: Template, found: Registration): Finding[] {
  const which = `${found.name} (${found.language})`;
  const part = (type: string) => found.components.find((each) => each.type === type);
  const labels = (template.buttons?.() ?? []).map(({ label }) => label).join(', ');
  const theirs = (part('BUTTONS')?.buttons ?? []).map(({ text }) => text).join(', ');
  const isOurs = !template.isAuthentication;
  const life = found.message_send_ttl_seconds;
  return [
    // A button is known by its place, so one that is out of order would give the opposite answer.
    isOurs &&
      labels !== theirs &&
      failed(`${which} must have these buttons, in order: ${labels || 'none'}`),
    isOurs &&
      part('BODY')?.text !== whatsappTextOf(template) &&
      warning(`${which} differs from the text that \`haazir templates\` prints`),
    found.category === 'MARKETING' &&
      warning(`${which} is classed as marketing, which Meta may withhold`),
    !(life && life > 0 && life <= template.lifeSeconds) &&
      warning(`${which} could arrive stale. Set its validity to ${template.lifeSeconds} seconds`),
  ].filter((finding) => finding !== false);
}
