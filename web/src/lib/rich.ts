import { createElement, Fragment, type ReactElement, type ReactNode } from 'react';
import { t } from '#domain/language';

/** A sentence with elements in it: `rich('Ring {{phone}} now', { phone: <CallLink /> })`. */
export function rich(english: string, parts: Record<string, ReactNode>): ReactElement {
  const pieces = t(english).split(/\{\{(\w+)\}\}/);
  return createElement(Fragment, null, ...pieces.map((piece, i) => (i % 2 ? parts[piece] : piece)));
}
