import { readFile } from 'node:fs/promises';
import { Controller, Get, Query, Redirect } from '@nestjs/common';
import { ApiOperation } from '@nestjs/swagger';
import type { Site } from '#contracts/operations/demo';
import type { Reply } from '#contracts/routes';
import { DEMO_ACCOUNTS } from '#domain/operations/demo';
import { Platform } from '#platform/platform';
import { DEMO } from '#core/operations/demo/school';
import { codeChannels } from '../../accounts/sign-in/codes.js';
import { Allow } from '../../http/access.guard.js';
import { Route } from '../../http/route.js';

const PAGES = new Map<unknown, string>([
  ['email-confirm', '/confirm-email'],
  ['password-reset', '/reset-password'],
  ['email-change', '/change-email-success'],
  ['reauthentication', '/confirm-reauthentication'],
]);
const CARRIED = ['token', 'code', 'email', 'verified'];

@Controller()
export class SiteController {
  constructor(private readonly platform: Platform) {}

  @Route('GET /site', 'anyone')
  site(): Site {
    const { demoMode, inboxUrl, supportEmail, monthlyPrice, resetPasswordMinimum } =
      this.platform.config;
    const { childName, className, classId } = DEMO;
    const demo = demoMode ? { ...DEMO_ACCOUNTS, childName, className, classId, inboxUrl } : null;
    const channels = codeChannels(this.platform.db);
    const codes = channels && { sms: channels.sms, offersWhatsApp: this.platform.db.paid.whatsapp };
    return { supportEmail, monthlyPrice, resetPasswordMinimum, codes, demo };
  }

  @Route('GET /site/terms', 'anyone')
  async terms(): Promise<Reply<'GET /site/terms'>> {
    const { termsFile } = this.platform.config;
    return { text: termsFile ? await readFile(termsFile, 'utf8') : null };
  }

  @Get('api/auth-redirect')
  @Allow('anyone')
  @Redirect()
  @ApiOperation({ summary: `Forward to the page for \`type\`, keeping ${CARRIED.join(', ')}` })
  forward(@Query() query: Record<string, unknown>): { url: string } {
    const kept = new URLSearchParams();
    for (const name of CARRIED) if (typeof query[name] === 'string') kept.set(name, query[name]);
    return { url: (PAGES.get(query.type) ?? '/') + (kept.size > 0 ? `?${kept.toString()}` : '') };
  }
}
