/** A mail's content as plain text. The layout does the escaping. */
export interface Letter {
  tone?: 'urgent' | 'good' | 'plain';
  paragraphs: string[];
  action?: { label: string; path: string };
  /** The school's number, for a second button. */
  ring?: string;
  footnote: string;
}

export function sentBy({ school }: { school: string }): string {
  return `Sent by Haazir for ${school}.`;
}
