import type { ProblemBody } from '#contracts/problem';
import type { API_PREFIX, Params, Reply, RouteKey, Sent } from '#contracts/routes';
import { language } from '#domain/language';
import { ApiError } from './api-error';
import { noteServerDate } from './server-clock';
import { signalStore } from './signal';

// Repeated rather than imported, which would bring every schema into the first load.
const PREFIX: typeof API_PREFIX = '/api/v1';
const TIMEOUT_MS = 20_000;
const UPLOAD_TIMEOUT_MS = 120_000;
const EXPORT_TIMEOUT_MS = 600_000;

type IfAny<Part, Shape> = [Part] extends [never] ? unknown : Shape;

export type Input<Key extends RouteKey> = IfAny<keyof Params<Key>, { params: Params<Key> }> &
  IfAny<Sent<Key, 'query'>, { query?: Sent<Key, 'query'> }> &
  IfAny<Sent<Key, 'body'>, { body: Sent<Key, 'body'> }> &
  IfAny<Sent<Key, 'form'>, { form: Sent<Key, 'form'> & { file: File } } & UploadWatch>;

export interface UploadWatch {
  /** How much of the file has been sent, from 0 to 1. */
  onProgress?: (share: number) => void;
  signal?: AbortSignal;
}

interface Parts extends UploadWatch {
  params?: Record<string, string>;
  query?: Record<string, string | number | undefined>;
  body?: unknown;
  form?: Record<string, string | File | undefined>;
}

let answeredAt = 0;

/** One request, as it is. Screens use `api`, which also keeps the access token fresh. */
export async function send<Key extends RouteKey>(
  route: Key,
  input: Input<Key> | undefined,
  token: string | null,
): Promise<Reply<Key>> {
  const parts = (input ?? {}) as Parts;
  const [method = '', path = ''] = route.split(' ');
  const headers = new Headers({ 'accept-language': language() });
  if (token) headers.set('authorization', `Bearer ${token}`);
  if (parts.body) headers.set('content-type', 'application/json');

  const askedAt = performance.now();
  let response: Response;
  let reply: unknown;
  try {
    const url = urlOf(path, parts);
    response = parts.form
      ? await upload(method, url, headers, parts)
      : await fetch(url, {
          method,
          headers,
          body: parts.body ? JSON.stringify(parts.body) : undefined,
          cache: 'no-store',
          signal: AbortSignal.timeout(path.endsWith('/export') ? EXPORT_TIMEOUT_MS : TIMEOUT_MS),
        });
    reply = await replyOf(response);
  } catch {
    // A slow request that others have overtaken says nothing of the signal now.
    if (answeredAt < askedAt && !parts.signal?.aborted) signalStore.set(false);
    throw new ApiError(null);
  }
  answeredAt = performance.now();
  signalStore.set(true);
  noteServerDate(response.headers.get('date'));
  if (!response.ok) throw new ApiError(isProblem(reply) ? reply : null);
  return reply as Reply<Key>;
}

function urlOf(path: string, { params = {}, query = {} }: Parts): string {
  const filled = path.replace(/:(\w+)/g, (_, name: string) =>
    encodeURIComponent(params[name] ?? ''),
  );
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined) search.set(name, String(value));
  }
  const text = search.toString();
  return PREFIX + filled + (text && `?${text}`);
}

/** By XMLHttpRequest, since `fetch` cannot tell how much it has sent. */
function upload(method: string, url: string, headers: Headers, parts: Parts): Promise<Response> {
  const { form = {}, onProgress, signal } = parts;
  const data = new FormData();
  for (const [name, value] of Object.entries(form)) {
    if (value !== undefined) data.set(name, value);
  }
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const request = new XMLHttpRequest();
    request.open(method, url);
    request.timeout = UPLOAD_TIMEOUT_MS;
    for (const [name, value] of headers) request.setRequestHeader(name, value);
    request.upload.onprogress = ({ loaded, total }) => onProgress?.(loaded / total);
    request.onloadend = () => {
      const { status, responseText } = request;
      if (status === 0) reject(new Error('The upload got no answer'));
      else resolve(new Response(responseText, { status }));
    };
    signal?.addEventListener('abort', () => request.abort());
    request.send(data);
  });
}

/** JSON or, for a download, a file under the name that the server gave it. */
async function replyOf(response: Response): Promise<unknown> {
  const disposition = response.headers.get('content-disposition');
  if (!disposition) return response.json();
  const blob = await response.blob();
  const name = /filename="([^"]+)"/.exec(disposition)?.[1] ?? 'haazir';
  return new File([blob], name, { type: blob.type });
}

function isProblem(reply: unknown): reply is ProblemBody {
  return typeof reply === 'object' && reply !== null && 'detail' in reply && 'code' in reply;
}
