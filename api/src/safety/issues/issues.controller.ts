import { Controller } from '@nestjs/common';
import type { Done } from '#contracts/fields';
import type { IssueDetail, IssueView } from '#contracts/safety/issues';
import type { Reply } from '#contracts/routes';
import { t } from '#domain/language';
import { Platform } from '#platform/platform';
import type { Tx } from '#platform/sql';
import {
  applyReply,
  applyResolved,
  recordPolice,
  setOwner,
} from '#core/safety/issues/answer-issue';
import { addToTimeline, type IssueCase } from '#core/safety/issues/issue-case';
import { lockIssue } from '#core/safety/issues/lock-issue';
import type { Caller } from '../../http/caller.js';
import { notFound, Problem } from '../../http/problem.js';
import { Input, Route, type UserInput } from '../../http/route.js';
import { findSpeaker, requireOwnAnswer } from './issues.policy.js';
import { findIssue, listIssues } from './issues.queries.js';
import { markArrived, sendWord } from './many-issues.js';
import { readIssueDetail } from './issue-detail.js';

@Controller()
export class IssuesController {
  constructor(private readonly platform: Platform) {}

  @Route('GET /issues', 'parent or any staff')
  list(@Input() { caller, query }: UserInput<'GET /issues'>): Promise<Reply<'GET /issues'>> {
    return listIssues(this.platform.db, caller, query);
  }

  @Route('GET /issues/:id', 'parent or any staff')
  detail(@Input() { caller, id }: UserInput<'GET /issues/:id'>): Promise<IssueDetail> {
    return readIssueDetail(this.platform.db, caller, id);
  }

  @Route('PATCH /issues/:id', 'parent or any staff')
  resolve(@Input() { caller, id, body }: UserInput<'PATCH /issues/:id'>): Promise<IssueView> {
    return this.change(caller, id, async (tx, issueCase) => {
      const speaker = await findSpeaker(tx, issueCase.issue, caller, body.saidBy);
      await applyResolved(tx, issueCase, body.resolved, speaker);
    });
  }

  @Route('POST /issues/:id/notes', 'parent or staff')
  note(@Input() { caller, id, body }: UserInput<'POST /issues/:id/notes'>): Promise<IssueView> {
    return this.change(caller, id, (tx, { issue }) =>
      addToTimeline(tx, issue, { type: 'note', by: caller.name, ...body }),
    );
  }

  @Route('POST /issues/:id/calls', 'staff')
  call(@Input() { caller, id, body }: UserInput<'POST /issues/:id/calls'>): Promise<IssueView> {
    return this.change(caller, id, (tx, { issue }) =>
      addToTimeline(tx, issue, { type: 'called', by: caller.name, ...body }),
    );
  }

  @Route('PUT /issues/:id/owner', 'staff')
  own(@Input() { caller, id, body }: UserInput<'PUT /issues/:id/owner'>): Promise<IssueView> {
    return this.change(caller, id, (tx, { issue }) => setOwner(tx, issue, caller, body.on));
  }

  @Route('PUT /issues/:id/police', 'head or office')
  police(@Input() { caller, id, body }: UserInput<'PUT /issues/:id/police'>): Promise<IssueView> {
    return this.change(caller, id, (tx, { issue }) => recordPolice(tx, issue, caller.name, body));
  }

  @Route('POST /issue-notices', 'staff')
  async notice(
    @Input() { caller, body }: UserInput<'POST /issue-notices'>,
  ): Promise<Reply<'POST /issue-notices'>> {
    return { notReached: await this.platform.db.transaction((tx) => sendWord(tx, caller, body)) };
  }

  @Route('POST /issue-arrivals', 'staff')
  async arrivals(@Input() { caller, body }: UserInput<'POST /issue-arrivals'>): Promise<Done> {
    await this.platform.db.transaction((tx) => markArrived(tx, caller, body));
    return { message: t('Marked as arrived') };
  }

  @Route('POST /issues/:id/replies', 'parent or any staff')
  reply(@Input() { caller, id, body }: UserInput<'POST /issues/:id/replies'>): Promise<IssueView> {
    return this.change(caller, id, async (tx, issueCase) => {
      const speaker = await findSpeaker(tx, issueCase.issue, caller, body.saidBy);
      requireOwnAnswer(speaker, body.answer);
      if (!(await applyReply(tx, issueCase, body.answer, speaker)))
        throw new Problem(
          'locked',
          t('There is no answer to take back. Correct the mark instead.'),
        );
    });
  }

  /** Locks an issue that the caller may see, and replies with it as `act` leaves it. */
  private change(
    caller: Caller,
    id: string,
    act: (tx: Tx, issueCase: IssueCase) => Promise<void>,
  ): Promise<IssueView> {
    return this.platform.db.transaction(async (tx) => {
      await findIssue(tx, caller, id);
      const issueCase = await lockIssue(tx, id);
      if (!issueCase) throw notFound('Issue');
      await act(tx, issueCase);
      await tx.em.flush();
      return findIssue(tx, caller, id);
    });
  }
}
