type Colour = readonly [red: number, green: number, blue: number];
const SIDE = 240;

/** A plain drawing of a head and shoulders, as JPEG. The demo holds no real person's picture. */
export async function drawPortrait(shirt: Colour, hairLength: number): Promise<Buffer> {
  // Ellipses, the nearest first: centre, radii and colour.
  const shapes: [x: number, y: number, wide: number, tall: number, colour: Colour][] = [
    [102, 108, 5, 5, [40, 30, 30]],
    [138, 108, 5, 5, [40, 30, 30]],
    [120, 136, 13, 4, [150, 80, 70]],
    [120, 110, 46, 52, [205, 155, 115]],
    [120, 160, 18, 24, [205, 155, 115]],
    [120, 240, 92, 66, shirt],
    [120, 72 + hairLength / 2, 54 + hairLength / 10, 28 + hairLength / 2, [40, 30, 30]],
  ];
  const pixels = Buffer.alloc(SIDE * SIDE * 3, 230);
  for (let n = 0; n < SIDE * SIDE; n++) {
    const shape = shapes.find(
      ([x, y, wide, tall]) => Math.hypot(((n % SIDE) - x) / wide, (n / SIDE - y) / tall) <= 1,
    );
    if (shape) pixels.set(shape[4], n * 3);
  }
  const { default: sharp } = await import('sharp');
  return sharp(pixels, { raw: { width: SIDE, height: SIDE, channels: 3 } })
    .jpeg()
    .toBuffer();
}
