import { type Language, language } from '#domain/language';
import type { Question, Speech } from '#domain/messages/calls';
import type { TwilioPackage } from '#platform/twilio';

/** Twilio has a voice for each of these. A contact of any other language is spoken to in English. */
const SPOKEN = ['en', 'hi', 'mr', 'bn', 'ta', 'te'] as const;

const KEY_PATIENCE_SECONDS = 6;

export function spokenIn(wanted: Language): (typeof SPOKEN)[number] {
  return SPOKEN.find((each) => each === wanted) ?? 'en';
}

/** Everything is said twice, unless a key is pressed first. The builder escapes the text. */
export function twimlOf(
  twilio: TwilioPackage,
  { lines, asks, otherwise }: Speech,
  urlOf: (question: Question) => string,
): string {
  const locale = `${spokenIn(language())}-IN` as const;
  const voice = { language: locale, voice: `Google.${locale}-Standard-A` } as const;
  // XML cannot hold a control character, even escaped.
  const words = lines.join(' ').replace(/\p{Cc}/gu, ' ');
  const response = new twilio.twiml.VoiceResponse();
  for (let time = 0; time < 2; time++) {
    response.pause({ length: 1 });
    const listener =
      asks && response.gather({ numDigits: 1, timeout: KEY_PATIENCE_SECONDS, action: urlOf(asks) });
    if (listener) listener.say(voice, words);
    else response.say(voice, words);
  }
  if (otherwise) response.say(voice, otherwise);
  response.hangup();
  return response.toString();
}
