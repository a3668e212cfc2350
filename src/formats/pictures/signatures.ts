/** How picture files begin. These tests stand apart from the decoders, so that recognition loads none. */

export function hasJpegSignature(bytes: Uint8Array): boolean {
  return bytes[0] === 0xff && bytes[1] === 0xd8 && bytes[2] === 0xff;
}

export function hasPgmSignature(bytes: Uint8Array): boolean {
  return /^P[25]\s+(#|\d+\s+\d+\s+(#|\d{2}|1\s))/.test(String.fromCharCode(...bytes.subarray(0, 32)));
}
