import type { LinkPurpose, MailedLink } from '#contracts/accounts/accounts';
import { api } from '../../../lib/api';

export type Opened<Result> =
  | { step: 'spent'; link: MailedLink; result: Result }
  | { step: 'already-done' | 'needs-password'; link: MailedLink };

/** Spends a token, unless that has been done or this browser must first show whose account it is. */
export async function openLink<Result>(
  purpose: LinkPurpose,
  token: string,
  spend: () => Promise<Result>,
): Promise<Opened<Result>> {
  const link = await api('POST /auth/mailed-link', { body: { token, purpose } });
  if (link.state === 'done') return { step: 'already-done', link };
  if (link.needsProof) return { step: 'needs-password', link };
  // An invalid one is tried too, since its refusal has the words for it.
  return { step: 'spent', link, result: await spend() };
}
