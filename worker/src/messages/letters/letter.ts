import { language, t } from '#domain/language';

/** A mail's content as plain text. The layout does the escaping. */
export interface Letter {
  tone?: 'urgent' | 'good' | 'plain';
  paragraphs: string[];
  action?: { label: string; path: string };
  /** The school's number, for a second button. */
  ring?: string;
  footnote: string;
}

/** A button with no `path` leads to the notice's subject, and so does a letter with no button. */
export interface Draft extends Omit<Letter, 'action'> {
  action?: { label: string; path?: string };
}

export function leadingTo(subject: string | null, { action, ...draft }: Draft): Letter {
  const path = action?.path ?? subject;
  return path ? { ...draft, action: { label: action?.label ?? t('Open Haazir'), path } } : draft;
}

export function sentBy({ school }: { school: string }): string {
  return t('Sent by Haazir for {{school}}.', { school });
}

/** The page then opens in the letter's language, also for someone with no account. */
export function linkedInLanguage(letter: Letter): Letter {
  if (!letter.action || language() === 'en') return letter;
  const { label, path } = letter.action;
  return {
    ...letter,
    action: { label, path: `${path}${path.includes('?') ? '&' : '?'}lang=${language()}` },
  };
}
