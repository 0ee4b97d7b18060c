import { t } from '#domain/language';
import type { CircularNotice } from '#domain/messages/notices';
import { NOTICE_LINK_PATH } from '#domain/messages/short-link';
import { atHome } from '#domain/messages/subject-path';
import { rehearsalText } from '#domain/circulars';
import type { Delivery } from '#platform/entities/messages';
import type { TokenRequest } from '../tokens/mint-token.js';
import type { Wordings } from './wording.js';

const LONGEST_HEADLINE = 80;

export function circularPage(circularId: string): string {
  return atHome('notices', { notice: circularId });
}

/** The start of a text on one line, cut between letters as a reader sees them. */
function opening(text: string, longest: number): string {
  const line = text.replace(/\s+/g, ' ');
  if (line.length <= longest) return line;
  const cut = new Intl.Segmenter().segment(line).containing(longest - 1)?.index;
  return `${line.slice(0, cut).trimEnd()}…`;
}

const SHARED = {
  bell: 'notice',
  job: 'bulk-message',
  page: ({ circularId }: CircularNotice) => circularPage(circularId),
  // Whoever gets a push is signed in, and it opens the app.
  token: ({ circularId }: CircularNotice, { channel }: Delivery): TokenRequest | null =>
    channel === 'push' ? null : { purpose: 'circular', circularId },
} as const;

const linkWith = (token: string): string | undefined =>
  token ? `${NOTICE_LINK_PATH}?token=${token}` : undefined;

export const CIRCULAR_LETTERS: Wordings<CircularNotice['type']> = {
  circular: {
    ...SHARED,
    mailing: 'notices',
    headline: ({ school, text }) => `${school}: ${opening(text, LONGEST_HEADLINE)}`,
    letter: ({ text, asks, hasAttachment }, { token }) => ({
      paragraphs: [
        text,
        ...(hasAttachment ? [t('A file comes with this notice. Open the notice to get it.')] : []),
        ...(asks ? [t('The school is waiting for your answer.')] : []),
      ],
      button: asks ? t('Answer the notice') : t('Open the notice'),
      link: linkWith(token),
    }),
  },
  // It is no optional mail, since it has to come from the address that alerts come from.
  rehearsal: {
    ...SHARED,
    headline: ({ school }) => t('Only a test: can {{school}} reach you?', { school }),
    letter: (_, { token }) => ({
      paragraphs: [rehearsalText()],
      button: t('Answer the test'),
      link: linkWith(token),
    }),
  },
};
