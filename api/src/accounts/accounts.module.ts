import { Module } from '@nestjs/common';
import { JwtModule } from '@nestjs/jwt';
import { Platform } from '#platform/platform';
import { AccessTokens, signingKey } from './access/access-tokens.js';
import { JwtStrategy } from './access/jwt.strategy.js';
import { OwnAccountController } from './own-account/own-account.controller.js';
import { RecoveryController } from './recovery/recovery.controller.js';
import { SessionsController } from './sign-in/sessions.controller.js';
import { SignUpController } from './sign-up/sign-up.controller.js';

@Module({
  imports: [
    JwtModule.registerAsync({
      inject: [Platform],
      useFactory: ({ config }: Platform) => ({ secret: signingKey(config.jwtSecret) }),
    }),
  ],
  providers: [AccessTokens, JwtStrategy],
  exports: [AccessTokens],
  controllers: [OwnAccountController, RecoveryController, SessionsController, SignUpController],
})
export class AccountsModule {}
