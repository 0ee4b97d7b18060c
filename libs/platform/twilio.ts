import type twilio from 'twilio';
import type { TwilioAccount } from './voice-settings.js';

export type TwilioPackage = typeof twilio;
export type TwilioClient = twilio.Twilio;

/** On demand, since the package takes some 30 MB that a service with no calls should not pay. */
export async function loadTwilio(): Promise<TwilioPackage> {
  return (await import('twilio')).default;
}

export async function twilioClient(
  { sid, url }: TwilioAccount,
  authToken: string,
  patienceMs: number,
): Promise<TwilioClient> {
  const client = (await loadTwilio())(sid, authToken, { timeout: patienceMs });
  if (url) client.api.baseUrl = client.voice.baseUrl = url;
  return client;
}
