// An ST7789 that complains of whatever its datasheet forbids. Times are in milliseconds.

const SIDE = 240;
const PARAMETER_COUNTS = new Map([
  [0x10, 0], [0x11, 0], [0x13, 0], [0x21, 0], [0x29, 0], [0x2a, 4], [0x2b, 4], [0x2c, 0], [0x36, 1], [0x3a, 1],
]);

export class Panel {
  /** Noise at first, so that a pixel which is never drawn shows. */
  readonly pixels = Uint16Array.from({ length: SIDE * SIDE }, (_, index) => index * 40503);
  /** When a pixel last took a new colour. */
  changedAt = 0;
  /** For each run of writes down the screen: when it began, and when it last changed a pixel. */
  private sweeps: [number, number][] = [];
  private sweep: [number, number] = [0, 0];
  private lastTop = Infinity;
  private isAwake = false;
  private isOn = false;
  private isInverted = false;
  private format?: number;
  private orientation?: number;
  private resetFellAt?: number;
  private commandsFrom = Infinity;
  private sleepChangeFrom = Infinity;
  private command = 0x13;
  private parameters: number[] = [];
  private columns = [0, 0];
  private rows = [0, 0];
  private written = 0;

  constructor(
    private readonly upright: number,
    private readonly complain: (fault: string) => void,
  ) {}

  get isShowing(): boolean {
    return this.isAwake && this.isOn;
  }

  setReset(isHigh: boolean, now: number): void {
    if (!isHigh) {
      this.resetFellAt ??= now;
      this.commandsFrom = Infinity;
    } else if (this.resetFellAt !== undefined) {
      if (now - this.resetFellAt < 0.01) this.complain("a reset pulse under 10 us");
      this.commandsFrom = now + (this.isAwake ? 120 : 5);
      this.sleepChangeFrom = now + 120;
      this.isAwake = this.isOn = this.isInverted = false;
      this.format = this.orientation = this.resetFellAt = undefined;
      this.command = 0x13;
      this.parameters = [];
    }
  }

  receive(byte: number, isData: boolean, now: number): void {
    if (now < this.commandsFrom) {
      this.complain("a byte too soon after a reset or a change of sleep");
    } else if (!isData) {
      this.begin(byte, now);
    } else if (this.command === 0x2c) {
      this.write(byte, now);
    } else if (this.parameters.push(byte) === PARAMETER_COUNTS.get(this.command)) {
      const [a, b, c, d] = this.parameters;
      if (this.command === 0x2a) this.columns = [(a << 8) | b, (c << 8) | d];
      if (this.command === 0x2b) this.rows = [(a << 8) | b, (c << 8) | d];
      if (this.command === 0x36) this.orientation = a;
      if (this.command === 0x3a) this.format = a;
    }
  }

  private begin(command: number, now: number): void {
    if (this.parameters.length !== PARAMETER_COUNTS.get(this.command)) {
      this.complain(`command ${this.command.toString(16)} is unknown or has the wrong parameters`);
    }
    [this.command, this.parameters, this.written] = [command, [], 0];
    if (command === 0x10 || command === 0x11) {
      if (now < this.sleepChangeFrom) this.complain("a change of sleep within 120 ms of the last or of a reset");
      [this.isAwake, this.commandsFrom, this.sleepChangeFrom] = [command === 0x11, now + 5, now + 120];
    }
    this.isInverted ||= command === 0x21;
    this.isOn ||= command === 0x29;
    if (command !== 0x2c) return;
    if (this.rows[0] < this.lastTop) this.sweeps.push((this.sweep = [now, now]));
    this.lastTop = this.rows[0];
    if (((this.format ?? 0) & 7) !== 5) this.complain("pixels before RGB565 was chosen");
    if (!this.isInverted) this.complain("pixels without inversion");
    if (this.orientation !== this.upright) this.complain("pixels in the wrong orientation");
    if ([this.columns, this.rows].some(([first, last]) => first > last || last >= SIDE)) {
      this.complain("a window outside the glass");
    }
  }

  /** The next write begins a sweep, wherever it is. */
  endSweep(): void {
    this.lastTop = Infinity;
  }

  /** Those since the last call. The first may be one that it gave too, and has gone on since. */
  takeSweeps(): [number, number][] {
    return this.sweeps.splice(0, Infinity, ...this.sweeps.slice(-1));
  }

  private write(byte: number, now: number): void {
    if (this.parameters.push(byte) < 2) return;
    const colour = (this.parameters[0] << 8) | byte;
    const width = this.columns[1] - this.columns[0] + 1;
    const row = this.rows[0] + Math.floor(this.written / width);
    const place = row * SIDE + this.columns[0] + (this.written++ % width);
    this.parameters.length = 0;
    if (row > this.rows[1]) this.complain("more pixels than the window holds");
    if (this.pixels[place] !== colour) this.changedAt = this.sweep[1] = now;
    this.pixels[place] = colour;
  }
}
