import { Controller } from '@nestjs/common';
import type { TestCall } from '#contracts/messages/choices';
import { Platform } from '#platform/platform';
import { RateLimits } from '../../http/rate-limits.js';
import { Input, Route, type UserInput } from '../../http/route.js';
import { findCallNumber, makeTestCall, readTestCall } from './test-call.js';

@Controller()
export class TestCallController {
  constructor(
    private readonly platform: Platform,
    private readonly limits: RateLimits,
  ) {}

  @Route('POST /account/test-call', 'parent or any staff')
  async ring(@Input() { caller, body }: UserInput<'POST /account/test-call'>): Promise<TestCall> {
    const { db } = this.platform;
    const number = await findCallNumber(db, caller, body.phone);
    if (!number) return { status: 'dropped' };
    await this.limits.spend('test-call', [caller.accountId]);
    return db.transaction((tx) => makeTestCall(tx, caller, number));
  }

  @Route('GET /account/test-call', 'parent or any staff')
  read(@Input() { caller }: UserInput<'GET /account/test-call'>): Promise<TestCall> {
    return readTestCall(this.platform.db, caller);
  }
}
