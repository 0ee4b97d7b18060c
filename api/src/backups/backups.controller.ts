import { Controller } from '@nestjs/common';
import { Platform } from '#platform/platform';

@Controller()
export class BackupsController {
  constructor(private readonly platform: Platform) {}
}
