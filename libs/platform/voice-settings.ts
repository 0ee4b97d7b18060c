import { createHmac } from 'node:crypto';
import { z } from 'zod';

export const voiceSettings = {
  TWILIO_AUTH_TOKEN: z.string().optional(),
  TWILIO_ACCOUNT_SID: z
    .string()
    .regex(
      /^AC[\da-f]{32}$/i,
      "must be the Account SID from Twilio's console, which begins with AC",
    )
    .optional(),
  TWILIO_FROM: z
    .string()
    .regex(/^\+[1-9]\d{6,14}$/, 'must be a number with its country code, such as +15005550006')
    .optional(),
  TWILIO_URL: z.url({ protocol: /^https?$/, error: 'must be a URL' }).optional(),
};

type Env = z.output<z.ZodObject<typeof voiceSettings>> & { PRIVATE_INBOX: boolean };

export interface TwilioAccount {
  sid: string;
  from: string;
  /** In place of Twilio's own hosts. */
  url?: string;
}

interface VoiceConfig {
  /** It signs both our requests and Twilio's webhooks. */
  authToken: string;
  account: TwilioAccount | 'inbox';
}

export function unsetVoiceSettings(env: Env): string[] {
  const needed = ['TWILIO_ACCOUNT_SID', 'TWILIO_FROM'] as const;
  return needed.filter((name) => env.TWILIO_AUTH_TOKEN && !env[name]);
}

export function voiceConfig(env: Env, secret: string): VoiceConfig | null {
  if (env.PRIVATE_INBOX) {
    const authToken = createHmac('sha256', secret).update('twilio').digest('hex');
    return { authToken, account: 'inbox' };
  }
  const { TWILIO_AUTH_TOKEN: authToken, TWILIO_ACCOUNT_SID: sid, TWILIO_FROM: from } = env;
  return authToken && sid && from
    ? { authToken, account: { sid, from, url: env.TWILIO_URL } }
    : null;
}
