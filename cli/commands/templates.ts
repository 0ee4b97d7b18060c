import { type Language, LANGUAGES, STAFF_LANGUAGES } from '#domain/language';
import {
  metaRegistration,
  smsTextOf,
  whatsappFooter,
  whatsappTextOf,
} from '#domain/messages/templates/registration';
import { nameAtMeta, smsSettingOf, type Template } from '#domain/messages/templates/template';
import { TEMPLATES } from '#domain/messages/templates/templates';
import { inLanguage } from '#platform/language';

export interface TemplateFlags {
  channel?: 'whatsapp' | 'sms';
  language?: Language;
  json?: boolean;
}

export function languagesFor({ isForStaff }: Template): readonly Language[] {
  return isForStaff ? STAFF_LANGUAGES : LANGUAGES;
}

/** What `haazir templates` prints. */
export function listTemplates({ channel, language, json }: TemplateFlags): string {
  const each = (on: 'whatsapp' | 'sms', write: (template: Template, code: Language) => string) =>
    TEMPLATES.filter((template) => on in template && (channel ?? on) === on).flatMap((template) =>
      languagesFor(template)
        .filter((code) => code === (language ?? code))
        .map((code) => inLanguage(code, () => write(template, code))),
    );
  if (json)
    return each('whatsapp', (...which) => JSON.stringify(metaRegistration(...which))).join('\n');
  return [...each('whatsapp', forWhatsApp), ...each('sms', forSms)].join('\n\n');
}

function forWhatsApp(template: Template, code: Language): string {
  const { isAuthentication, lifeSeconds } = template;
  const category = isAuthentication ? 'Authentication' : 'Utility';
  const heading = `WhatsApp ${nameAtMeta(template)} (${code}): ${category}, valid for ${lifeSeconds} seconds`;
  if (isAuthentication) return `${heading}\n  Meta's own words, with a Copy code button`;
  return [
    heading,
    `  Body: ${whatsappTextOf(template)}`,
    `  Footer: ${whatsappFooter()}`,
    ...(template.buttons?.() ?? []).map(({ label }) => `  Quick reply: ${label}`),
  ].join('\n');
}

function forSms(template: Template, code: Language): string {
  return `SMS ${smsSettingOf(template)} (${code})\n  ${smsTextOf(template)}`;
}
