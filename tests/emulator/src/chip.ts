// One life of the RP2040, from a reset to the next, with what rp2040js leaves to its user.

import { readFileSync } from "node:fs";
import { BasePeripheral, GPIOPinState, Simulator } from "rp2040js";

import type { Wiring } from "./boards.js";
import { FLASH_START } from "./flash.js";
import type { Panel } from "./panel.js";

export const RAM_START = 0x20000000;
const CYCLE_NANOS = 8;
/** A byte is eight clocks, and in mode 0 the controller rests for one and a half more. */
const CLOCKS_PER_BYTE = 9.5;
const SPI_FUNCTION = 1;
const PWM_FUNCTION = 4;

const BOOT_ROM = Uint32Array.from(
  readFileSync(new URL("../python/rp2040py/device/bootrom.py", import.meta.url), "utf8").match(/0x[0-9A-F]{8}/g) ?? [],
  Number,
);

/** Says that the cache's FIFO is empty, or the flash driver would wait for ever. */
class CacheControl extends BasePeripheral {
  readUint32(offset: number): number {
    return offset === 8 ? 3 : 0;
  }

  writeUint32(): void {}
}

export class Chip {
  private readonly simulator = new Simulator();
  readonly mcu = this.simulator.rp2040;
  readonly clock = this.simulator.clock;
  /** The two letters of each function of the boot ROM that drives the flash, by its address. */
  readonly flashCalls = new Map<number, string>();
  /** Set when the watchdog fires, to the reason that it gives after the reset. */
  resetReason?: number;
  isLockedUp = false;
  isSending = false;
  /** The last value written to each register of the MPU, which rp2040js lacks. */
  private readonly mpu = new Map<number, number>();

  constructor(
    private readonly wiring: Wiring,
    flash: Uint8Array,
    panel: Panel,
    private readonly bornAt: number,
    complain: (fault: string) => void,
  ) {
    const { mcu } = this;
    mcu.loadBootrom(BOOT_ROM);
    mcu.flash.set(flash);
    mcu.sram.fill(0xa5);
    const ignore = (): void => {};
    mcu.logger = { debug: ignore, info: ignore, warn: ignore, error: (_, message) => complain(message) };
    mcu.onBreak = () => complain(`an undefined instruction at ${mcu.core.PC.toString(16)}`);
    mcu.peripherals[0x14000] = new CacheControl(mcu, "XIP_CTRL");
    const onWatchdogTrigger = (): void => {
      this.resetReason = this.watchdog.readUint32(8);
      // rp2040js would fire it again at once, for ever.
      this.watchdog.writeUint32(0, 0);
    };
    Object.assign(this.watchdog, { onWatchdogTrigger });
    for (let entry = mcu.readUint16(0x14); mcu.readUint16(entry) !== 0; entry += 4) {
      const name = String.fromCharCode(mcu.readUint8(entry), mcu.readUint8(entry + 1));
      if (["RE", "RP", "IF", "EX", "FC"].includes(name)) this.flashCalls.set(mcu.readUint16(entry + 2) & ~1, name);
    }
    for (const pin of [...wiring.inputs, ...wiring.buttons]) {
      mcu.gpio[pin].addListener(() => mcu.gpio[pin].outputEnable && complain(`pin ${pin} is driven`));
    }
    const writeSystem = mcu.ppb.writeUint32.bind(mcu.ppb);
    mcu.ppb.writeUint32 = (offset, value) =>
      offset >= 0xd94 && offset <= 0xda0 ? void this.mpu.set(offset, value) : writeSystem(offset, value);
    this.wirePanel(panel, complain);
    [mcu.core.PC, mcu.core.LR, mcu.core.SP] = [FLASH_START, 0, RAM_START + mcu.sram.length];
  }

  /** In milliseconds since the emulator started. */
  get now(): number {
    return this.bornAt + this.clock.nanos / 1e6;
  }

  /** Whether the MPU forbids all access to the 64 KiB below the RAM. */
  get isStackFenced(): boolean {
    const [control, base, attributes] = [0xd94, 0xd9c, 0xda0].map((offset) => this.mpu.get(offset) ?? 0);
    const size = 2 ** (((attributes >> 1) & 31) + 1);
    const isForbidden = (attributes & 0x0700ff01) === 1;
    return control === 0b101 && isForbidden && size >= 0x10000 && (base & ~0xff) + size === RAM_START;
  }

  get watchdog(): BasePeripheral {
    return this.mcu.peripherals[0x40058] as BasePeripheral;
  }

  private wirePanel(panel: Panel, complain: (fault: string) => void): void {
    const { mcu, wiring } = this;
    const [spi, select, isData] = [mcu.spi[wiring.spi], mcu.gpio[wiring.select], mcu.gpio[wiring.isData]];
    let byte = 0;
    const sent = this.clock.createAlarm(() => {
      if (select.value !== GPIOPinState.Low) complain("a byte while the panel is not selected");
      panel.receive(byte, isData.value === GPIOPinState.High, this.now);
      this.isSending = false;
      spi.completeTransmit(0);
    });
    spi.onTransmit = (value) => {
      const isRouted = mcu.gpio[wiring.clock].functionSelect === SPI_FUNCTION && mcu.gpio[wiring.data].functionSelect === SPI_FUNCTION;
      if (!isRouted || spi.spiMode !== 0 || spi.dataBits !== 8 || spi.clockFrequency > 62.5e6) {
        complain("the bus is not set up as the panel needs");
      }
      [byte, this.isSending] = [value, true];
      sent.schedule((CLOCKS_PER_BYTE * 1e9) / spi.clockFrequency);
    };
    mcu.gpio[wiring.reset].addListener((state) => {
      if (state === GPIOPinState.Low || state === GPIOPinState.High) panel.setReset(state === GPIOPinState.High, this.now);
    });
  }

  /** The part of the time for which a pin is high, and its frequency. */
  pwm(pin: number | undefined): { duty: number; hertz: number } {
    if (pin === undefined || this.mcu.gpio[pin].functionSelect !== PWM_FUNCTION) return { duty: 0, hertz: 0 };
    const [control, divider, , compare, top] = [0, 4, 8, 12, 16].map((offset) =>
      this.mcu.pwm.readUint32(0x14 * ((pin >> 1) & 7) + offset),
    );
    const duty = control & 1 ? Math.min(1, ((compare >>> (16 * (pin & 1))) & 0xffff) / (top + 1)) : 0;
    return { duty, hertz: duty && this.mcu.clkSys / (divider / 16) / (top + 1) };
  }

  execute(): number {
    const cycles = this.mcu.core.executeInstruction();
    this.clock.tick(cycles * CYCLE_NANOS);
    return cycles;
  }
}
