import { signedIn } from './accounts.js';
import { wantedRole } from './memberships.js';

export const roleRoutes = {
  'POST /auth/switch': {
    summary: "Get an access token for another of the account's roles. Earlier tokens keep theirs",
    body: wantedRole,
    reply: signedIn,
  },
} as const;
