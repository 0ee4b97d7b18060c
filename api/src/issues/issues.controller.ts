import { Controller } from '@nestjs/common';
import type { IssueDetail, IssueView } from '#contracts/issues';
import type { Reply } from '#contracts/routes';
import { Platform } from '#platform/platform';
import { Who } from '../access/access.guard.js';
import type { Caller } from '../access/caller.js';
import { Input, Route } from '../http/route.js';
import { replyToIssue, resolveIssue } from './answer-issue.js';
import { findIssue, listIssues } from './issues.queries.js';
import { readIssueDetail } from './timeline.js';

@Controller()
export class IssuesController {
  constructor(private readonly platform: Platform) {}

  @Route('GET /issues', 'parent or staff')
  list(
    @Who() caller: Caller,
    @Input() { query }: Input<'GET /issues'>,
  ): Promise<Reply<'GET /issues'>> {
    return listIssues(this.platform.db, caller, query);
  }

  @Route('GET /issues/:id', 'parent or staff')
  detail(@Who() caller: Caller, @Input() { id }: Input<'GET /issues/:id'>): Promise<IssueDetail> {
    return readIssueDetail(this.platform.db, caller, id);
  }

  @Route('PATCH /issues/:id', 'parent or staff')
  resolve(
    @Who() caller: Caller,
    @Input() { id, body }: Input<'PATCH /issues/:id'>,
  ): Promise<IssueView> {
    return this.platform.db.transaction(async (tx) => {
      await resolveIssue(tx, caller, id, body);
      return findIssue(tx, caller, id);
    });
  }

  @Route('POST /issues/:id/replies', 'parent or staff')
  reply(
    @Who() caller: Caller,
    @Input() { id, body }: Input<'POST /issues/:id/replies'>,
  ): Promise<IssueView> {
    return this.platform.db.transaction(async (tx) => {
      await replyToIssue(tx, caller, id, body);
      return findIssue(tx, caller, id);
    });
  }
}
