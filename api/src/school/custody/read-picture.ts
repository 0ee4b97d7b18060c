import type { FastifyRequest } from 'fastify';
import type { z } from 'zod';
import { t } from '#domain/language';
import { Turns } from '#platform/turns';
import { readUpload } from '../../files/read-upload.js';
import { fieldProblem, type Problem } from '../../http/problem.js';

const MOST_PIXELS = 25_000_000;
/** The longer side of what is stored: sharp at the size of the gate's screen, and about 25 kB. */
const SIDE = 480;
const HEIC = /^ftyp(hei[cmsx]|hev[cx]|m[is]f1)/;

/** A large PNG or progressive JPEG is unpacked whole, so a process decodes one picture at a time. */
const decoder = new Turns(1);

/** Loaded at the first upload, since most processes never see one. */
async function loadSharp(): Promise<typeof import('sharp').default> {
  const { default: sharp } = await import('sharp');
  sharp.cache(false);
  sharp.concurrency(1);
  // No other decoder, least of all SVG's, ever sees an upload.
  sharp.block({ operation: ['VipsForeignLoad'] });
  sharp.unblock({
    operation: ['Jpeg', 'Png', 'Webp'].map((format) => `VipsForeignLoad${format}Buffer`),
  });
  return sharp;
}
let loading: ReturnType<typeof loadSharp> | undefined;

const refusal = (why: string): Problem => fieldProblem('invalid-file', 'file', why);

function noPicture(bytes: Uint8Array, notKnown: string): Problem {
  return refusal(
    HEIC.test(String.fromCharCode(...bytes.subarray(4, 12)))
      ? t('This is a HEIC picture, which cannot be read. Please save it as JPEG first.')
      : notKnown,
  );
}

/** Upright, small, and with none of the original's metadata, such as where it was taken. */
export async function toJpeg(bytes: Uint8Array, side: number, notKnown: string): Promise<Buffer> {
  if (bytes.length === 0) throw noPicture(bytes, notKnown);
  const sharp = await (loading ??= loadSharp());
  // Some phones' cameras write JPEGs that raise a harmless warning.
  const picture = sharp(bytes, { failOn: 'error', limitInputPixels: false, autoOrient: true });
  const { width, height } = await picture.metadata().catch(() => {
    throw noPicture(bytes, notKnown);
  });
  if (width * height > MOST_PIXELS) {
    const why = t('The picture has more than 25 megapixels. Please make it smaller.');
    throw fieldProblem('too-large', 'file', why);
  }
  return decoder.take('', () =>
    picture
      .resize(side, side, { fit: 'inside', withoutEnlargement: true })
      .flatten({ background: 'white' })
      .jpeg({ quality: 75 })
      .timeout({ seconds: 10 })
      .toBuffer()
      .catch(() => {
        throw refusal(t('The picture is damaged or incomplete.'));
      }),
  );
}

/** The picture of a multipart request, ready to be stored, and the fields beside it. */
export async function readPicture<Form extends z.ZodObject>(
  request: FastifyRequest,
  form: Form,
): Promise<{ jpeg: Buffer; fields: z.output<Form> }> {
  const { bytes, fields } = await readUpload(request, form, {
    noFile: t('Please choose a photo'),
    tooLarge: () =>
      fieldProblem(
        'too-large',
        'file',
        t('The picture is larger than 10 MB. Please make it smaller.'),
      ),
  });
  const notKnown = t('This file is not a JPEG, PNG or WebP picture.');
  return { jpeg: await toJpeg(bytes, SIDE, notKnown), fields };
}
