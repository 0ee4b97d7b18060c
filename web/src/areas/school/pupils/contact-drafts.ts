import type { ContactInput, ContactView } from '#contracts/school/families';
import { fieldErrors } from '../../../lib/api-error';
import { phoneDigits } from '../../../lib/phone';

export interface ContactDraft {
  key: number;
  /** As it is stored; absent for a new one. */
  saved?: ContactView;
  kind: ContactView['kind'];
  name: string;
  phone: string;
  email: string;
  /** Null follows the school. */
  language: ContactView['language'];
  barred: boolean;
}

let lastKey = 0;

export function draftOf(saved?: ContactView): ContactDraft {
  return {
    key: (lastKey += 1),
    saved,
    kind: saved?.kind ?? 'guardian',
    name: saved?.name ?? '',
    phone: saved?.phone ?? '',
    email: saved?.email ?? '',
    language: saved?.language ?? null,
    barred: saved?.barred ?? false,
  };
}

/** Without the new contacts that were left blank. */
export function filledIn(drafts: ContactDraft[]): ContactDraft[] {
  return drafts.filter(({ saved, name, phone, email }) => saved ?? (name + phone + email).trim());
}

export function barChanged({ saved, barred }: ContactDraft): boolean {
  return barred !== (saved?.barred ?? false);
}

/** An untouched tick is left out, so that it cannot lift a bar that was made meanwhile. */
export function inputOf(draft: ContactDraft): ContactInput {
  const { saved, kind, name, phone, email, language } = draft;
  const barred = barChanged(draft) ? draft.barred : undefined;
  return { id: saved?.id, kind, name, phone: phoneDigits(phone), email, language, barred };
}

export function emailChanged({ saved, email }: ContactDraft): boolean {
  return Boolean(saved?.email) && email.trim().toLowerCase() !== saved?.email;
}

function phoneChanged({ saved, phone }: ContactDraft): boolean {
  return Boolean(saved?.phone) && phoneDigits(phone) !== saved?.phone;
}

/** The stored contacts whose parent accounts would no longer see the pupil. */
export function losingAccess(stored: ContactView[], drafts: ContactDraft[]): ContactView[] {
  return stored.filter(({ id, linked, linkedByMobile }) => {
    const draft = drafts.find(({ saved }) => saved?.id === id);
    if (draft?.barred) return false;
    if (draft?.kind !== 'guardian') return linked;
    return linkedByMobile ? phoneChanged(draft) : linked && emailChanged(draft);
  });
}

/** The API's names for the fields whose refusals `contactErrors` finds. */
export function contactFields(sent: ContactDraft[] = []): string[] {
  return sent.flatMap((_, index) =>
    ['id', 'name', 'phone', 'email'].map((field) => `contacts.${index}.${field}`),
  );
}

export type ContactErrors = Partial<Record<'name' | 'phone' | 'email', string>>;

/** By each draft's key, since the API counts places and the list may be reordered meanwhile. */
export function contactErrors(
  error: unknown,
  sent: ContactDraft[] = [],
): Map<number, ContactErrors> {
  const errors = fieldErrors(error);
  const found = new Map<number, ContactErrors>();
  for (const [index, { key }] of sent.entries()) {
    const at = (field: string): string | undefined => errors[`contacts.${index}.${field}`];
    const own = { name: at('name') ?? at('id'), phone: at('phone'), email: at('email') };
    if (Object.values(own).some(Boolean)) found.set(key, own);
  }
  return found;
}
