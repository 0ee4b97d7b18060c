import { decodeXML } from 'entities';
import type { CallTurn } from '#domain/messages/pretend-phone';

const VERBS = /<Say\b([^>]*)>([^<]*)<\/Say>|<Gather\b([^>]*)>|<\/Gather>|<Hangup\b/g;

function attribute(attributes: string, name: string): string | undefined {
  const value = new RegExp(`\\b${name}="([^"]*)"`).exec(attributes)?.[1];
  return value && decodeXML(value);
}

/**
 * Plays the TwiML that Haazir writes, as far as its first wait for a key. With no `keysTo`, the call
 * is then over. Words that are repeated for the ear are given once.
 */
export function playTwiml(xml: string): { turns: CallTurn[]; keysTo: string | null } {
  const languages = new Map<string, string>();
  let keysTo = null;
  for (const [, say = '', words, gather] of xml.matchAll(VERBS)) {
    if (words !== undefined) languages.set(decodeXML(words), attribute(say, 'language') ?? 'en');
    else if (gather !== undefined) keysTo = attribute(gather, 'action') ?? null;
    else break;
  }
  return { turns: [...languages].map(([said, language]) => ({ said, language })), keysTo };
}
