import { z } from 'zod';
import type { SmsTemplate } from '#domain/channels';

const id = z.string().optional();

const CURRENT = {
  SMS_TEMPLATE_MISSING: id,
  SMS_TEMPLATE_UNEXPLAINED: id,
  SMS_TEMPLATE_ALL_CLEAR: id,
  SMS_TEMPLATE_CLOSED: id,
  SMS_TEMPLATE_OPEN: id,
  SMS_TEMPLATE_TEST: id,
};

/**
 * The ids of release 0.1.0's texts, which have other variables. Registering takes days, so a
 * service keeps sending those until it is given the ids of all the current ones.
 */
const OLD = {
  MSG91_TEMPLATE_MISSING: id,
  MSG91_TEMPLATE_UNEXPLAINED: id,
  MSG91_TEMPLATE_ALL_CLEAR: id,
  MSG91_TEMPLATE_TEST: id,
};

export const smsTemplateSettings = { ...CURRENT, ...OLD };
type Name = keyof typeof smsTemplateSettings;
type Env = Partial<Record<Name, string>>;

const namesOf = (settings: object): Name[] => Object.keys(settings) as Name[];

function usesOldTexts(env: Env): boolean {
  return namesOf(OLD).some((name) => env[name]) && !namesOf(CURRENT).some((name) => env[name]);
}

export function unsetTemplates(env: Env): Name[] {
  return namesOf(usesOldTexts(env) ? OLD : CURRENT).filter((name) => !env[name]);
}

export function smsTemplates(env: Env): {
  hasOldTexts: boolean;
  templates: Record<SmsTemplate, string | undefined>;
} {
  return {
    hasOldTexts: usesOldTexts(env),
    templates: {
      missing: env.SMS_TEMPLATE_MISSING ?? env.MSG91_TEMPLATE_MISSING,
      unexplained: env.SMS_TEMPLATE_UNEXPLAINED ?? env.MSG91_TEMPLATE_UNEXPLAINED,
      'all-clear': env.SMS_TEMPLATE_ALL_CLEAR ?? env.MSG91_TEMPLATE_ALL_CLEAR,
      closed: env.SMS_TEMPLATE_CLOSED,
      open: env.SMS_TEMPLATE_OPEN,
      test: env.SMS_TEMPLATE_TEST ?? env.MSG91_TEMPLATE_TEST,
    },
  };
}
