import { z } from 'zod';
import { id, instant, message, pageOf, pageQuery } from '../fields.js';
import { ALERT_TYPES } from '#domain/messages/alerts';

const notification = z.object({
  id,
  type: z.enum(ALERT_TYPES),
  text: z.string(),
  path: z.string().describe('The screen of the app that shows its subject'),
  at: instant,
  issueId: id.nullable(),
  read: z.boolean(),
});
export type NotificationView = z.output<typeof notification>;
/** A notification as it arrives on the socket. */
export type Alert = Omit<NotificationView, 'read'>;

export const notificationRoutes = {
  'GET /notifications': {
    summary: "The caller's notifications, newest first",
    query: pageQuery,
    reply: pageOf(notification).extend({ unread: z.number() }),
  },
  'POST /notifications/read': {
    summary: 'Mark those in `ids` as read, or without `ids` all of them',
    body: z.object({ ids: z.array(id).max(500).optional() }),
    reply: message,
  },
} as const;
