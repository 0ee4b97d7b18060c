import type { Language } from '#domain/language';
import type { CircularNotice, ClosureNotice } from '#domain/messages/notices';
import type { Circular } from '#platform/entities/circulars';
import type { School } from '#platform/entities/schools';

export type Outline = Pick<Circular, 'kind' | 'audience'> &
  Partial<Pick<Circular, 'text' | 'translations' | 'asks' | 'closure'>>;

interface Reading {
  language: Language;
  /** The reader's own children, as "Asha Rao (LKG-A)". */
  pupils?: string[];
  hasAttachment?: boolean;
}

/** What a circular says to one reader. */
export function factsOf(
  circular: Outline & Pick<Circular, 'id' | 'round'>,
  school: Pick<School, 'name'>,
  { language, pupils, hasAttachment = false }: Reading,
): CircularNotice | ClosureNotice {
  const { kind, audience, closure, text, translations, asks = null } = circular;
  const shared = { circularId: circular.id, round: circular.round, school: school.name };
  if (closure) {
    const { id: closureId, ...days } = closure;
    const type = kind === 'closure' ? kind : 'closure-cancelled';
    const whom =
      audience.kind === 'school' ? { classes: null } : { classes: audience.name, pupils };
    return { type, ...shared, closureId, ...days, ...whom };
  }
  if (kind === 'rehearsal') return { type: kind, ...shared };
  const words = translations?.[language] ?? text ?? '';
  return { type: 'circular', ...shared, text: words, asks, hasAttachment };
}
