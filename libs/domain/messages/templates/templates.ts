import type { TextChannel } from '../channels.js';
import type { Notice } from '../notices.js';
import { ACCOUNT_TEMPLATES } from './account-templates.js';
import { CIRCULAR_TEMPLATES } from './circular-templates.js';
import { DAY_TEMPLATES, NEWS_TEMPLATE } from './day-templates.js';
import { ISSUE_TEMPLATES } from './issue-templates.js';
import { SCHOOL_TEMPLATES } from './school-templates.js';
import { STAFF_TEMPLATES } from './staff-templates.js';
import type { Template } from './template.js';

export const TEMPLATES: Template[] = [
  ...ISSUE_TEMPLATES,
  ...SCHOOL_TEMPLATES,
  ...CIRCULAR_TEMPLATES,
  ...ACCOUNT_TEMPLATES,
  ...DAY_TEMPLATES,
  ...STAFF_TEMPLATES,
  NEWS_TEMPLATE,
];

/** Null if the notice has no form on that channel. */
export function templateOf(notice: Notice, channel: TextChannel): Template | null {
  // Which template fits never depends on the day.
  const to = { channel, today: '2000-01-01' };
  return TEMPLATES.find((each) => channel in each && each.fill(notice, to)) ?? null;
}
