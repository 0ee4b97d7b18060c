import { z } from 'zod';

export const photoRoutes = {
  'GET /photos/:id': {
    summary: "A person's photo. A new picture has a new id, so a copy is never out of date",
    downloads: ['image/jpeg'],
    reply: z.custom<Blob>(),
  },
} as const;
