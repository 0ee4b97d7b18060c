import type { CallTurn, PhoneCall, PhoneState } from '#domain/messages/pretend-phone';
import type { InboxMail } from '#platform/entities/messages';
import type { Platform } from '#platform/platform';
import { loadTwilio } from '#platform/twilio';
import { moveOnPhone, saveCall, takeKeypad } from '../../../messages/delivery/demo-inbox.js';
import { postWebhook } from './post-webhook.js';
import { playTwiml } from './twiml.js';

// What Twilio would do with a call to the pretend phone. Each gives false if the call is past that.

export type Call = InboxMail & { call: PhoneCall };

export function isCall(message: InboxMail): message is Call {
  return Boolean(message.call);
}

async function postAsTwilio(
  { config }: Platform,
  { providerId, recipient }: Call,
  url: string,
  news: Record<string, string>,
): Promise<string> {
  const fields = { CallSid: providerId ?? '', To: `+91${recipient}`, ...news };
  const twilio = await loadTwilio();
  const signature = twilio.getExpectedTwilioSignature(config.voice?.authToken ?? '', url, fields);
  return postWebhook(config, url, new URLSearchParams(fields), { 'x-twilio-signature': signature });
}

export async function answerCall(platform: Platform, call: Call): Promise<boolean> {
  if ((await moveOnPhone(platform.db, [call], ['ringing'], 'in-progress')) === 0) return false;
  await play(platform, call, call.call.url, []);
  return true;
}

export async function pressKey(platform: Platform, call: Call, key: string): Promise<boolean> {
  const { keysTo, turns } = call.call;
  if (!keysTo || !(await takeKeypad(platform.db, call.id, turns.length))) return false;
  await play(platform, call, keysTo, [...turns, { pressed: key }], { Digits: key });
  return true;
}

/** Asks Haazir what to say next. The call ends if it waits for no key, or if Haazir fails. */
async function play(
  platform: Platform,
  call: Call,
  url: string,
  before: CallTurn[],
  keys: { Digits?: string } = {},
): Promise<void> {
  let goesOn = false;
  try {
    const xml = await postAsTwilio(platform, call, url, { CallStatus: 'in-progress', ...keys });
    const { turns, keysTo } = playTwiml(xml);
    await saveCall(platform.db, call.id, { ...call.call, turns: [...before, ...turns], keysTo });
    goesOn = keysTo !== null;
  } finally {
    if (!goesOn) await endCall(platform, call, 'completed');
  }
}

export async function endCall(
  platform: Platform,
  call: Call,
  outcome: 'completed' | 'busy' | 'no-answer',
): Promise<boolean> {
  const from = outcome === 'completed' ? 'in-progress' : 'ringing';
  if ((await moveOnPhone(platform.db, [call], [from], outcome)) === 0) return false;
  await reportEnd(platform, call, outcome);
  return true;
}

export async function reportEnd(
  platform: Platform,
  call: Call,
  outcome: PhoneState,
): Promise<void> {
  await postAsTwilio(platform, call, call.call.statusCallback, { CallStatus: outcome });
}
