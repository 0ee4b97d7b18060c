import { readConfig } from '#platform/config';
import { startTwilio } from '#testing/twilio';
import { checkVoice } from './voice.js';

test('says what would keep Twilio from ringing India', async () => {
  const twilio = await startTwilio();
  const base = {
    ...{ DATABASE_URL: 'postgres://x/y', REDIS_URL: 'redis://x', SMTP_URL: 'smtp://x' },
    ...{ JWT_SECRET: crypto.randomUUID(), PUBLIC_URL: 'https://school.example', ...twilio.env },
  };
  const doubts = async (env = {}) =>
    (await checkVoice(readConfig({ ...base, ...env })))
      .filter(({ level }) => level !== 'ok')
      .map(({ level, text }) => `${level} ${text}`);
  const like = (...patterns: RegExp[]) => patterns.map((each) => expect.stringMatching(each));
  try {
    expect(await doubts()).toEqual([]);
    expect(await doubts({ TWILIO_AUTH_TOKEN: 'wrong' })).toEqual(like(/^failed .*Authenticate/));
    Object.assign(twilio.account, { type: 'Trial', mayRingIndia: false });
    expect(await doubts({ TWILIO_FROM: '+919000000001' })).toEqual(
      like(/^failed A trial/, /not a voice number/, /^failed Calls to India/, /is Indian/),
    );
  } finally {
    await twilio.stop();
  }
});
