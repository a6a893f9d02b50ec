// The flash chip, which outlives resets and can lose its power part-way through its work.

export const FLASH_START = 0x10000000;
export const ERASE_MS = 45;
export const PAGE_MS = 0.4;
const SECTOR = 4096;
const PAGE = 256;

export class Flash {
  readonly bytes = new Uint8Array(2 << 20).fill(0xff);

  /** As the boot ROM does with a file on its drive. */
  copy(uf2: Buffer): void {
    const pagesBySector = new Map<number, number>();
    for (let at = 0; at < uf2.length; at += 512) {
      const word = (index: number): number => uf2.readUInt32LE(at + 4 * index);
      const header = [0, 1, 2, 4, 5, 6, 7, 127].map(word);
      const due = [0x0a324655, 0x9e5d5157, 0x2000, PAGE, at / 512, uf2.length / 512, 0xe48bff56, 0x0ab16f30];
      if (header.join() !== due.join()) throw new Error(`block ${at / 512} is not one for an RP2040`);
      const offset = word(3) - FLASH_START;
      const sector = offset - (offset % SECTOR);
      if (!pagesBySector.has(sector)) this.erase(sector, SECTOR, 1);
      pagesBySector.set(sector, (pagesBySector.get(sector) ?? 0) + 1);
      this.program(offset, uf2.subarray(at + 32, at + 32 + PAGE), 1);
    }
    if ([...pagesBySector.values()].some((pages) => pages !== SECTOR / PAGE)) {
      throw new Error("the UF2 fills only a part of a sector");
    }
  }

  /** Returns the time that it takes. An unfinished erase leaves noise. */
  erase(offset: number, length: number, part: number): number {
    this.check(offset, length, SECTOR);
    for (let at = offset; at < offset + length; at++) {
      this.bytes[at] = part < 1 ? Math.imul(at, 0x9e3779b1) >>> 24 : 0xff;
    }
    return (length / SECTOR) * ERASE_MS;
  }

  /** Returns the time that it takes. Bits only ever go from one to zero. */
  program(offset: number, data: Uint8Array, part: number): number {
    this.check(offset, data.length, PAGE);
    const places = [...data.keys()].filter((index) => data[index] !== 0xff);
    for (const index of places.slice(0, Math.floor(places.length * part))) {
      this.bytes[offset + index] &= data[index];
    }
    return (data.length / PAGE) * PAGE_MS;
  }

  private check(offset: number, length: number, unit: number): void {
    if (offset % unit || length % unit || offset < 0 || offset + length > this.bytes.length) {
      throw new Error(`${length} bytes at ${offset} are not whole units of ${unit} in the flash`);
    }
  }
}
