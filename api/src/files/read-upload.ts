import type { FastifyRequest } from 'fastify';
import type { z } from 'zod';
import { t } from '#domain/language';
import { fieldProblem, Problem } from '../http/problem.js';
import { validate } from '../http/validate.js';
import { tooLarge } from './notes.js';
import { MOST_BYTES } from './table/limits.js';

const LIMITS = { fieldSize: 64 * 1024, parts: 20 };

export interface Upload<Fields> {
  /** Not a `Buffer`, which would reach a thread as a plain `Uint8Array`. */
  bytes: Uint8Array;
  fields: Fields;
}

/** How to say that there is no file, and that it is too large. */
interface Refusals {
  noFile: string;
  tooLarge: () => Problem;
  /** If less than an import may be. */
  mostBytes?: number;
}

const OF_IMPORTS: Refusals = {
  noFile: t('Please choose a file to import'),
  tooLarge: () => tooLarge('bytes'),
};

/** The one file of a multipart request, and its fields, whether they come before or after it. */
export async function readUpload<Form extends z.ZodObject>(
  request: FastifyRequest,
  form: Form,
  refusals = OF_IMPORTS,
): Promise<Upload<z.output<Form>>> {
  const noFile = fieldProblem('invalid-input', 'file', refusals.noFile);
  // The parser would wait for ever on an upload that was given up before its turn came.
  if (!request.isMultipart() || request.raw.destroyed) throw noFile;

  const limits = { ...LIMITS, fileSize: refusals.mostBytes ?? MOST_BYTES };
  const files: Buffer[] = [];
  const fields = new Map<string, unknown>();
  try {
    for await (const part of request.parts({ limits })) {
      if (part.type === 'field') {
        // A form sends the inputs that were left blank too.
        if (part.value !== '') fields.set(part.fieldname, part.value);
      } else if (part.fieldname === 'file' && files.length === 0) {
        files.push(await part.toBuffer());
      } else {
        throw fieldProblem(
          'invalid-input',
          part.fieldname,
          t('Please send one file, named "file"'),
        );
      }
    }
  } catch (error) {
    throw error instanceof Problem ? error : uploadProblem(error, refusals);
  }
  const [bytes] = files;
  if (!bytes) throw noFile;
  return { bytes, fields: validate(form, Object.fromEntries(fields), 'form') };
}

function uploadProblem(error: unknown, refusals: Refusals): Problem {
  const { code, message } = Object(error) as Record<string, unknown>;
  return code === 'FST_REQ_FILE_TOO_LARGE'
    ? refusals.tooLarge()
    : fieldProblem(
        'invalid-input',
        'file',
        t('The upload could not be read: {{message}}', { message: String(message) }),
      );
}
