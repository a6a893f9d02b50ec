// How each handheld is wired, from its maker's own sources and not from the firmware.

export interface Wiring {
  spi: 0 | 1;
  clock: number;
  data: number;
  select: number;
  isData: number;
  reset: number;
  backlight: number;
  /** The MADCTL with which the picture is upright. */
  orientation: number;
  /** Up, down, left, right, A, B, X and Y, then any others. */
  buttons: number[];
  buzzer?: number;
  batteryChannel?: number;
  /** Pins that must never be driven. */
  inputs: number[];
}

export const BOARDS: Record<string, Wiring> = {
  picosystem: {
    spi: 0, clock: 6, data: 7, select: 5, isData: 9, reset: 4, backlight: 12, orientation: 0x04,
    buttons: [23, 20, 22, 21, 18, 19, 17, 16], buzzer: 11, batteryChannel: 0, inputs: [2, 8, 26],
  },
  "pico-lcd": {
    spi: 1, clock: 10, data: 11, select: 9, isData: 8, reset: 12, backlight: 13, orientation: 0x70,
    buttons: [2, 18, 16, 20, 15, 17, 19, 21, 3], inputs: [],
  },
};
