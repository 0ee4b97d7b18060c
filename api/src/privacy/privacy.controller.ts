import { Controller } from '@nestjs/common';
import { Platform } from '#platform/platform';

@Controller()
export class PrivacyController {
  constructor(private readonly platform: Platform) {}
}
