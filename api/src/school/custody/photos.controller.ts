import { Controller, StreamableFile } from '@nestjs/common';
import { Platform } from '#platform/platform';
import { Input, Route, type UserInput } from '../../http/route.js';
import { readPhoto } from './read-photo.js';

@Controller()
export class PhotosController {
  constructor(private readonly platform: Platform) {}

  @Route('GET /photos/:id', 'parent or any staff')
  async photo(@Input() { caller, id }: UserInput<'GET /photos/:id'>): Promise<StreamableFile> {
    return new StreamableFile(await readPhoto(this.platform.db, caller, id), {
      type: 'image/jpeg',
      disposition: 'inline; filename="photo.jpg"',
    });
  }
}
