import { inflateSync } from 'fflate';

const CHUNK = 8192;

/** Runs at the head of the pack. The bundle is ASCII, so each byte is one character. */
export function unpack(base64: string, length: number): string {
  const binary = atob(base64);
  const packed = new Uint8Array(binary.length);
  for (let i = 0; i < packed.length; i++) packed[i] = binary.charCodeAt(i);
  const bytes = inflateSync(packed, { out: new Uint8Array(length) });
  let code = '';
  for (let i = 0; i < length; i += CHUNK)
    code += Reflect.apply(String.fromCharCode, null, bytes.subarray(i, i + CHUNK));
  return code;
}
