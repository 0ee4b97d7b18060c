import sharp from 'sharp';

/** A small JPEG of one colour. */
export function picture(background = 'teal'): Promise<Buffer> {
  return sharp({ create: { width: 60, height: 80, channels: 3, background } })
    .jpeg()
    .toBuffer();
}

export function photoForm(bytes, fields: Record<string, string> = {}) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  form.set('file', new Blob([bytes]), 'photo.jpg');
  return form;
}
