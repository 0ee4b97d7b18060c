import { z } from 'zod';
import type { SmsTemplate } from '#domain/messages/channels';

const id = z.string().optional();

export const smsTemplateSettings = {
  SMS_TEMPLATE_MISSING: id,
  SMS_TEMPLATE_UNEXPLAINED: id,
  SMS_TEMPLATE_ALL_CLEAR: id,
  SMS_TEMPLATE_CLOSED: id,
  SMS_TEMPLATE_OPEN: id,
  SMS_TEMPLATE_TEST: id,
};
type Name = keyof typeof smsTemplateSettings;
type Env = Partial<Record<Name, string>>;

export function unsetTemplates(env: Env): Name[] {
  return (Object.keys(smsTemplateSettings) as Name[]).filter((name) => !env[name]);
}

export function smsTemplates(env: Env): Record<SmsTemplate, string | undefined> {
  return {
    missing: env.SMS_TEMPLATE_MISSING,
    unexplained: env.SMS_TEMPLATE_UNEXPLAINED,
    'all-clear': env.SMS_TEMPLATE_ALL_CLEAR,
    closed: env.SMS_TEMPLATE_CLOSED,
    open: env.SMS_TEMPLATE_OPEN,
    test: env.SMS_TEMPLATE_TEST,
  };
}
