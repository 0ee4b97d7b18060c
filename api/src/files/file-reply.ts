import { StreamableFile } from '@nestjs/common';
import { MEDIA_TYPES } from '#contracts/files';
import type { WrittenFile } from './download.js';

/** Apart from the code that writes files, so that a thread need not load Nest. */
export function fileReply({ name, format, bytes }: WrittenFile): StreamableFile {
  return new StreamableFile(bytes, {
    type: format === 'csv' ? `${MEDIA_TYPES.csv}; charset=utf-8` : MEDIA_TYPES.xlsx,
    disposition: `attachment; filename="${name}.${format}"`,
  });
}
