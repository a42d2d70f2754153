import type Anthropic from '@anthropic-ai/sdk';

// The API refuses a whole request for one image past its limits, and every request carries all the earlier images.
/** 5 MB in base64. */
const MAX_BYTES = 3_750_000;
const MAX_SIDE_PIXELS = 8000;
/** Beyond this many, each may have only 2,000 pixels a side. */
const MAX_COUNT = 20;
/** A request may have 32 MB, in base64 and with its text. */
const MAX_TOTAL_BYTES = 18_000_000;

/** A PNG's width and height stand at fixed places in its header. */
const longerSide = (png: Buffer): number =>
  png.length < 24 ? Infinity : Math.max(png.readUInt32BE(16), png.readUInt32BE(20));

/** The screenshots of one conversation. */
export class Screenshots {
  #count = 0;
  #bytes = 0;

  /** Undefined when the API would refuse it. */
  admit(bytes: Uint8Array): Anthropic.ImageBlockParam | undefined {
    const png = Buffer.from(bytes);
    const hasRoom = this.#count < MAX_COUNT && this.#bytes + png.length <= MAX_TOTAL_BYTES;
    if (!hasRoom || png.length > MAX_BYTES || longerSide(png) > MAX_SIDE_PIXELS) return undefined;
    this.#count++;
    this.#bytes += png.length;
    return { type: 'image', source: { type: 'base64', media_type: 'image/png', data: png.toString('base64') } };
  }
}
