import { t } from '../../language.js';
import { nameAtMeta, type Template, wordTemplate } from './template.js';

const HEADLINE = 'Gate pass declined for Asha Rao on Mon 6 Jul';

/** The text to register under DLT and with MSG91, in the current language. */
export function smsTextOf(template: Template): string {
  return wordTemplate(template, 'sms', (blank) => `##${blank}##`).text;
}

export function whatsappTextOf(template: Template): string {
  return wordTemplate(template, 'whatsapp', (blank) => `{{${blank}}}`).text;
}

export function whatsappFooter(): string {
  return t('Reply STOP to stop these messages.');
}

/** The body of the request that registers it with Meta, in the current language, whose code is given. */
export function metaRegistration(template: Template, language: string): object {
  const { isAuthentication, lifeSeconds } = template;
  const common = { name: nameAtMeta(template), language, message_send_ttl_seconds: lifeSeconds };
  if (isAuthentication) {
    const components = [
      { type: 'BODY', add_security_recommendation: true },
      { type: 'FOOTER', code_expiration_minutes: Math.ceil(lifeSeconds / 60) },
      { type: 'BUTTONS', buttons: [{ type: 'OTP', otp_type: 'COPY_CODE' }] },
    ];
    return { ...common, category: 'AUTHENTICATION', components };
  }
  const examples: Partial<Record<string, string>> = {
    ...template.example,
    link: 'https://haazir.example.com/api/r?home',
    headline: HEADLINE,
  };
  const { blanks } = wordTemplate(template, 'whatsapp', (blank) => examples[blank] ?? '');
  const named = Object.entries(blanks).map(([name, example]) => ({ param_name: name, example }));
  const buttons = template.buttons?.().map(({ label }) => ({ type: 'QUICK_REPLY', text: label }));
  const components = [
    { type: 'BODY', text: whatsappTextOf(template), example: { body_text_named_params: named } },
    { type: 'FOOTER', text: whatsappFooter() },
    ...(buttons ? [{ type: 'BUTTONS', buttons }] : []),
  ];
  return { ...common, category: 'UTILITY', parameter_format: 'NAMED', components };
}
