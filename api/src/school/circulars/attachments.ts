import { randomUUID } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import { type Reply, ROUTES } from '#contracts/routes';
import { t } from '#domain/language';
import { ATTACHMENT_MB, type AttachmentType } from '#domain/circulars';
import { CircularAttachment } from '#platform/entities/circulars';
import type { Sql, Tx } from '#platform/sql';
import { readUpload } from '../../files/read-upload.js';
import type { StaffCaller } from '../../http/caller.js';
import { fieldProblem, notFound } from '../../http/problem.js';
import { toJpeg } from '../custody/read-picture.js';

/** The longer side of a picture, at which a photographed page can still be read. */
const SIDE = 2000;

/** What the file is, is told by its bytes. Its name and the type that the sender gave are dropped. */
export async function storeAttachment(
  sql: Sql,
  { schoolId, accountId }: StaffCaller,
  request: FastifyRequest,
): Promise<Reply<'POST /notice-attachments'>> {
  const { bytes: given } = await readUpload(request, ROUTES['POST /notice-attachments'].form, {
    noFile: t('Please choose a file to attach'),
    mostBytes: ATTACHMENT_MB * 1024 * 1024,
    tooLarge: () =>
      fieldProblem(
        'too-large',
        'file',
        t('The file is larger than {{most}} MB.', { most: ATTACHMENT_MB }),
      ),
  });
  const isPdf = String.fromCharCode(...given.subarray(0, 5)) === '%PDF-';
  const notKnown = t('This file is not a PDF, or a JPEG, PNG or WebP picture.');
  const bytes = isPdf ? Buffer.from(given) : await toJpeg(given, SIDE, notKnown);
  const type: AttachmentType = isPdf ? 'application/pdf' : 'image/jpeg';
  const id = randomUUID();
  const row = { id, schoolId, uploadedBy: accountId, type, bytes, createdAt: sql.now };
  await sql.em.insert(CircularAttachment, row);
  return { id, type, size: bytes.length };
}

export async function attach(
  tx: Tx,
  { schoolId, accountId: uploadedBy }: StaffCaller,
  id: string,
  circularId: string,
): Promise<void> {
  const unsent = { id, schoolId, uploadedBy, circularId: null };
  if (await tx.em.nativeUpdate(CircularAttachment, unsent, { circularId })) return;
  const why = t('That file has been sent already, or is over a day old. Please attach it again.');
  throw fieldProblem('not-found', 'attachmentId', why);
}

export async function attachmentIdOf(sql: Sql, circularId: string): Promise<string | null> {
  const [row] = await sql.query('select id from circular_attachment where circular_id = $1', [
    circularId,
  ]);
  return row?.id ?? null;
}

/**
 * The caller has checked who asks. A PDF can hold scripts, so it is only ever downloaded, and the
 * sandbox keeps it from this site's origin if a browser shows it all the same.
 */
export async function readAttachment(
  sql: Sql,
  circularId: string,
): Promise<{ bytes: Buffer; headers: Record<string, string> }> {
  const file = await sql.em.findOne(CircularAttachment, { circularId });
  if (!file) throw notFound('Notice');
  const name = file.type === 'application/pdf' ? 'notice.pdf' : 'notice.jpg';
  return {
    bytes: Buffer.from(file.bytes),
    headers: {
      'content-type': file.type,
      'content-disposition': `attachment; filename="${name}"`,
      'content-security-policy': "sandbox allow-downloads; default-src 'none'",
    },
  };
}
