import { Module } from '@nestjs/common';
import { JwtModule } from '@nestjs/jwt';
import { Platform } from '#platform/platform';
import { AccessTokens, signingKey } from './access/access-tokens.js';
import { ChoicesController } from './alerts/choices.controller.js';
import { TestCallController } from './alerts/test-call.controller.js';
import { OwnAccountController } from './own-account/own-account.controller.js';
import { RecoveryController } from './recovery/recovery.controller.js';
import { SessionsController } from './sign-in/sessions.controller.js';
import { SignIns } from './sign-in/sign-ins.js';

@Module({
  imports: [
    JwtModule.registerAsync({
      inject: [Platform],
      useFactory: ({ config }: Platform) => ({ secret: signingKey(config.jwtSecret) }),
    }),
  ],
  providers: [AccessTokens, SignIns],
  exports: [AccessTokens, SignIns],
  controllers: [
    ChoicesController,
    TestCallController,
    OwnAccountController,
    RecoveryController,
    SessionsController,
  ],
})
export class AccountsModule {}
