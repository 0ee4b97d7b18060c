import type { Config } from '#platform/config';
import { reasonOf } from '#platform/process/refusal';
import { twilioClient } from '#platform/twilio';
import { failed, type Finding, ok, warning } from './finding.js';

/** Reads the account, and places no call. */
export async function checkVoice({ voice, publicUrl }: Config): Promise<Finding[]> {
  if (!voice) return [ok('Off. To ring families, see docs/voice.md')];
  if (voice.account === 'inbox') return [ok("Calls go to the demo's phone")];
  const { sid, from } = voice.account;
  const settings = [
    !publicUrl.startsWith('https:') &&
      warning(
        "PUBLIC_URL is not https. Twilio fetches a call's words from there, over the internet",
      ),
    from.startsWith('+91') &&
      warning('TWILIO_FROM is Indian, and Twilio rings India only from a number outside it'),
  ];
  try {
    const client = await twilioClient(voice.account, voice.authToken, 10_000);
    const { status, type } = await client.api.v2010.accounts(sid).fetch();
    const [own] = await client.incomingPhoneNumbers.list({ phoneNumber: from, limit: 1 });
    const india = await client.voice.v1.dialingPermissions.countries('IN').fetch();
    return [
      status === 'active'
        ? ok('Twilio takes the token')
        : failed(`The Twilio account is ${status}`),
      type === 'Trial' && failed('A trial account rings only verified numbers. Upgrade it'),
      own?.capabilities.voice
        ? ok(`${from} can make calls`)
        : warning(
            `${from} is not a voice number of this account, so it must be a verified caller ID`,
          ),
      !india.lowRiskNumbersEnabled &&
        failed("Calls to India are off. Allow them in Twilio's voice geographic permissions"),
      ...settings,
    ].filter((each) => each !== false);
  } catch (error) {
    const fault = failed(`Cannot use TWILIO_ACCOUNT_SID and TWILIO_AUTH_TOKEN: ${reasonOf(error)}`);
    return [fault, ...settings].filter((each) => each !== false);
  }
}
