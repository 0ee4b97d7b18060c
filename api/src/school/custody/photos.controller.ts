import { Controller, StreamableFile } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import type { Done } from '#contracts/fields';
import { type Reply, ROUTES } from '#contracts/routes';
import { Platform } from '#platform/platform';
import type { Caller } from '../../http/caller.js';
import { RateLimits } from '../../http/rate-limits.js';
import { Input, Route, type StaffInput, type UserInput } from '../../http/route.js';
import { listPupilPhotos, readPhoto } from './read-photo.js';
import { readPicture } from './read-picture.js';
import { clearPhoto, findPictured, type Pictured, setPhoto } from './set-photo.js';

type Saved = Promise<Reply<'PUT /students/:id/photo'>>;
interface Asked {
  caller: Caller;
  id: string;
  request: FastifyRequest;
}

@Controller()
export class PhotosController {
  constructor(
    private readonly platform: Platform,
    private readonly limits: RateLimits,
  ) {}

  @Route('GET /photos/:id', 'parent or any staff')
  async photo(@Input() { caller, id }: UserInput<'GET /photos/:id'>): Promise<StreamableFile> {
    return new StreamableFile(await readPhoto(this.platform.db, caller, id), {
      type: 'image/jpeg',
      disposition: 'inline; filename="photo.jpg"',
    });
  }

  @Route('GET /pupil-photos', 'head or office')
  list(
    @Input() { caller, query }: StaffInput<'GET /pupil-photos'>,
  ): Promise<Reply<'GET /pupil-photos'>> {
    return listPupilPhotos(this.platform.db, caller.schoolId, query);
  }

  @Route('PUT /students/:id/photo', 'head or office')
  setPupil(@Input() input: StaffInput<'PUT /students/:id/photo'>): Saved {
    return this.set('pupil', input);
  }

  @Route('DELETE /students/:id/photo', 'head or office')
  clearPupil(@Input() input: StaffInput<'DELETE /students/:id/photo'>): Promise<Done> {
    return this.clear('pupil', input);
  }

  @Route('PUT /contacts/:id/photo', 'parent or staff')
  setContact(@Input() input: UserInput<'PUT /contacts/:id/photo'>): Saved {
    return this.set('contact', input);
  }

  @Route('DELETE /contacts/:id/photo', 'head or office')
  clearContact(@Input() input: StaffInput<'DELETE /contacts/:id/photo'>): Promise<Done> {
    return this.clear('contact', input);
  }

  @Route('PUT /collectors/:id/photo', 'parent or staff')
  setCollector(@Input() input: UserInput<'PUT /collectors/:id/photo'>): Saved {
    return this.set('collector', input);
  }

  @Route('DELETE /collectors/:id/photo', 'head or office')
  clearCollector(@Input() input: StaffInput<'DELETE /collectors/:id/photo'>): Promise<Done> {
    return this.clear('collector', input);
  }

  @Route('PUT /bars/:id/photo', 'head or office')
  setBar(@Input() input: StaffInput<'PUT /bars/:id/photo'>): Saved {
    return this.set('bar', input);
  }

  @Route('DELETE /bars/:id/photo', 'head or office')
  clearBar(@Input() input: StaffInput<'DELETE /bars/:id/photo'>): Promise<Done> {
    return this.clear('bar', input);
  }

  /** No picture is read for a caller who will be refused, and none while a connection is held. */
  private async set(kind: Pictured, { caller, id, request }: Asked): Saved {
    const { db } = this.platform;
    await findPictured(db, caller, kind, id);
    if (caller.userType === 'parent') await this.limits.spend('collector', [caller.accountId]);
    const { jpeg } = await readPicture(request, ROUTES['PUT /students/:id/photo'].form);
    return db.transaction((tx) => setPhoto(tx, caller, kind, id, jpeg));
  }

  private clear(kind: Pictured, { caller, id }: Asked): Promise<Done> {
    return this.platform.db.transaction((tx) => clearPhoto(tx, caller, kind, id));
  }
}
