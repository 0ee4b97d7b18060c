/** A mail's content as plain text. The layout does the escaping. */
export interface Letter {
  tone?: 'urgent' | 'good' | 'plain';
  paragraphs: string[];
  action?: { label: string; path: string };
  footnote: string;
}

export function sentBy({ school }: { school: string }): string {
  return `Sent by Haazir for ${school}.`;
}
