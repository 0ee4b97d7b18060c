import { Controller } from '@nestjs/common';
import type { SignedIn } from '#contracts/accounts/accounts';
import type { Done } from '#contracts/fields';
import { t } from '#domain/language';
import { Account } from '#platform/entities/accounts';
import { Platform } from '#platform/platform';
import { MOBILE } from '#core/messages/delivery/routes';
import { isHeld, requireCodes, sendCode } from '../../accounts/sign-in/codes.js';
import {
  recallProof,
  rememberDevice,
  rememberProof,
  sourceOf,
} from '../../accounts/sign-in/known-device.js';
import { readSignIn, storeProof } from '../../accounts/sign-in/proofs.js';
import { checkPassword, startSession } from '../../accounts/sign-in/sessions.js';
import { SignIns } from '../../accounts/sign-in/sign-ins.js';
import { RateLimits } from '../../http/rate-limits.js';
import { Input, Route, type UserInput } from '../../http/route.js';
import { requireSameOrigin } from '../../http/same-origin.js';
import { addProof } from './further-proof.js';
import { signInByCode } from './sign-in-by-code.js';

/** Signing in is in this area because a code may accept an invitation, or end a number's old links. */
@Controller()
export class LoginController {
  constructor(
    private readonly platform: Platform,
    private readonly signIns: SignIns,
    private readonly limits: RateLimits,
  ) {}

  @Route('POST /auth/code', 'anyone')
  async askForCode(@Input() { body, request }: Input<'POST /auth/code'>): Promise<Done> {
    const { db, config } = this.platform;
    const { phone, bySms } = body;
    requireSameOrigin(request, config);
    requireCodes(db);
    await this.limits.spendCode(phone, request.ip);
    if (MOBILE.test(phone) && (await isHeld(db, phone)))
      await sendCode(this.platform, { phone, accountId: null }, bySms);
    return { message: t('If a school or an account has that number, a code is on its way') };
  }

  @Route('POST /auth/login', 'anyone')
  async login(@Input() { body, request, reply }: Input<'POST /auth/login'>): Promise<SignedIn> {
    const { db, config } = this.platform;
    const userAgent = request.headers['user-agent'];
    requireSameOrigin(request, config);
    if ('code' in body) {
      const { account, provedBy, ...grant } = await signInByCode(this.platform, this.limits, body, {
        userAgent,
        provedBefore: (found) => recallProof(config, request, found),
      });
      const signedIn = await this.signIns.withCookie(grant, reply);
      rememberProof(config, reply, account, provedBy);
      return signedIn;
    }
    const from = sourceOf(config, request, body.email);
    const account = await this.limits.failures('sign-in', [body.email, from], () =>
      checkPassword(this.platform, body.email, body.password),
    );
    const grant = await db.transaction((tx) =>
      startSession(tx, account, body, ['password'], userAgent),
    );
    const signedIn = await this.signIns.withCookie(grant, reply);
    rememberDevice(config, reply, body.email);
    rememberProof(config, reply, account, ['password']);
    return signedIn;
  }

  @Route('POST /auth/proof', 'signed in')
  async prove(@Input() { caller, body, reply }: UserInput<'POST /auth/proof'>): Promise<Done> {
    const { db, config } = this.platform;
    const account = await db.em.findOneOrFail(Account, caller.accountId);
    const before = (await readSignIn(db, caller)).provedBy;
    const provedBy = await addProof(db, this.limits, account, before, body);
    await storeProof(db, caller.sessionId, provedBy);
    rememberProof(config, reply, account, provedBy);
    return { message: t('Reauthentication successful') };
  }
}
