/** @param {string} binary a character for each byte */
export function bytesOf(binary) {
	const bytes = new Uint8Array(binary.length);
	for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
	return bytes;
}

/** @param {string} base64 */
export const fromBase64 = (base64) => bytesOf(atob(base64));

/** @param {Uint8Array} bytes */
export function toBase64(bytes) {
	let binary = "";
	for (let at = 0; at < bytes.length; at += 0x4000) binary += String.fromCharCode(...bytes.subarray(at, at + 0x4000));
	return btoa(binary);
}

/**
 * Decodes Ascii85 that has "~" in place of "<". A page is a sixteenth smaller with it than with base64.
 * @param {string} text whole groups of five characters
 */
export function fromAscii85(text) {
	const codes = new TextEncoder().encode(text);
	const digits = Uint8Array.from({ length: 128 }, (_, code) => (code === 126 ? 60 : code) - 33);
	const bytes = new DataView(new ArrayBuffer(codes.length / 5 * 4));
	for (let from = 0, to = 0; from < codes.length; from += 5, to += 4) {
		let value = 0;
		for (let i = 0; i < 5; i++) value = (Math.imul(value, 85) + digits[codes[from + i]]) | 0;
		bytes.setInt32(to, value);
	}
	return new Uint8Array(bytes.buffer);
}

/**
 * Returns a short name for a text, which no other is likely to have.
 * @param {string} text
 */
export function digest(text) {
	let [low, high] = [1, 2];
	for (let i = 0; i < text.length; i++) {
		low = Math.imul(low ^ text.charCodeAt(i), 0x01000193);
		high = Math.imul(high ^ (high >>> 15) ^ low, 0x2c1b3c6d);
	}
	return `${(low >>> 0).toString(36)}-${(high >>> 0).toString(36)}`;
}
