// A whole handheld: the chip with its flash, panel, buttons and battery. Times are in milliseconds.

import { GPIOPinState } from "rp2040js";

import type { Wiring } from "./boards.js";
import { Chip, RAM_START } from "./chip.js";
import { Flash } from "./flash.js";
import { Panel } from "./panel.js";

/** Addresses in the firmware. */
export interface Symbols {
  /** The control block of the log. */
  log: number;
  stackTop: number;
}

/** When the processor comes to the address `at`, or else at once, it runs `code` instead. */
export interface Trap {
  at: number | null;
  code: number[];
}

export type Operation = "erase" | "program";

/** What happened during one run. */
export class Happenings {
  log: number[] = [];
  /** `erase`, `program`, `power cut` and `restart`, each with its time. */
  events: [string, number][] = [];
  faults = new Set<string>();
  /** For each waking of the processor that changed pixels: when it woke, and when the last changed. */
  frames: [number, number][] = [];
  asleepMs = 0;
}

const SCRATCH = [0, 1, 2, 3, 4, 5, 6, 7].map((index) => 0x0c + 4 * index);
const HARD_FAULT = 3;
/** The firmware leaves this alone, so a trap's code can go there. */
const USB_RAM = 0x50100000;

export class Handheld {
  readonly flash = new Flash();
  panel: Panel;
  chip: Chip;
  happenings = new Happenings();
  isPowered = false;
  millivolts = 4100;
  lowestStack = Infinity;
  cutDuring?: Operation;
  /** A button that is tapped, once, in the middle of the next erase. */
  tapDuringErase?: number;
  trap?: Trap;
  /** Cycles by address, while a profile is wanted. */
  profile?: Map<number, number>;
  private readonly held = new Set<number>();
  private wokeAt = 0;
  private readonly complain = (fault: string): void => void this.happenings.faults.add(fault);

  constructor(
    readonly wiring: Wiring,
    private readonly symbols: Symbols,
  ) {
    this.panel = new Panel(wiring.orientation, this.complain);
    this.chip = this.newChip(0);
  }

  private newChip(now: number): Chip {
    const chip = new Chip(this.wiring, this.flash.bytes, this.panel, now, this.complain);
    for (const pin of this.wiring.buttons) {
      // Nothing but the chip's own pull-up holds a button's pin high.
      chip.mcu.gpio[pin].addListener(() => this.driveButton(chip, pin));
    }
    const { adc } = chip.mcu;
    adc.onADCRead = (channel) => {
      const volts = channel === this.wiring.batteryChannel ? this.millivolts / 3000 : 0;
      chip.clock.createAlarm(() => adc.completeADCRead(Math.round((volts / 3.3) * 4096), false)).schedule(2000);
    };
    return chip;
  }

  private driveButton(chip: Chip, pin: number): void {
    const gpio = chip.mcu.gpio[pin];
    gpio.setInputValue(!this.held.has(pin) && gpio.value === GPIOPinState.InputPullUp);
  }

  setButton(index: number, isDown: boolean): void {
    const pin = this.wiring.buttons[index];
    if (isDown) this.held.add(pin);
    else this.held.delete(pin);
    this.driveButton(this.chip, pin);
  }

  switchOn(): void {
    this.panel = new Panel(this.wiring.orientation, this.complain);
    this.chip = this.newChip(this.chip.now);
    this.isPowered = true;
  }

  /** The panel and the watchdog's notes outlive a restart. */
  private restart(): void {
    const old = this.chip;
    this.chip = this.newChip(old.now);
    SCRATCH.forEach((offset) => this.chip.watchdog.writeUint32(offset, old.watchdog.readUint32(offset)));
    Object.assign(this.chip.watchdog, { reason: old.resetReason });
    this.happenings.events.push(["restart", old.now]);
  }

  /** Stops early if the power fails or, where asked, when there is something in the log. */
  run(ms: number, untilLog: boolean): void {
    const end = this.chip.now + ms;
    while (this.isPowered && this.chip.now < end && !(untilLog && this.happenings.log.length > 0)) {
      const { chip } = this;
      const isAsleep = chip.mcu.core.waiting;
      if (isAsleep || chip.isLockedUp) {
        const [wasSending, left] = [chip.isSending, (end - chip.now) * 1e6];
        const nanos = Math.min(chip.clock.nanosToNextAlarm || left, left) + 1e-3;
        chip.clock.tick(nanos);
        this.happenings.asleepMs += isAsleep ? nanos / 1e6 : 0;
        if (!wasSending) this.wokeAt = chip.now;
      } else {
        this.executeSome(chip);
        this.readLog();
      }
      this.noteFrame();
      if (chip.resetReason !== undefined) this.restart();
    }
  }

  private executeSome(chip: Chip): void {
    const { core } = chip.mcu;
    for (let count = 0; count < 500 && !core.waiting && chip.resetReason === undefined; count++) {
      const [address, stack] = [core.PC, core.SP];
      if (address < 0x4000 && chip.flashCalls.has(address)) return this.callFlash(chip, address);
      if (this.trap && (this.trap.at ?? address) === address) this.spring(chip, this.trap);
      if (stack < RAM_START && chip.isStackFenced) {
        // The fence makes this a fault, whose handler has no stack either.
        chip.isLockedUp = true;
        return;
      }
      if (stack < this.lowestStack && stack <= this.symbols.stackTop) this.lowestStack = stack;
      const cycles = chip.execute();
      this.profile?.set(address, (this.profile.get(address) ?? 0) + cycles);
    }
  }

  /** No code at all stands for a hard fault. */
  private spring(chip: Chip, trap: Trap): void {
    if (trap.at === null) this.trap = undefined;
    if (trap.code.length === 0) return chip.mcu.core.exceptionEntry(HARD_FAULT);
    trap.code.forEach((halfword, index) => chip.mcu.usbDPRAMView.setUint16(2 * index, halfword, true));
    chip.mcu.core.PC = USB_RAM;
  }

  private callFlash(chip: Chip, address: number): void {
    const { core, sram, flash } = chip.mcu;
    const operation = ({ RE: "erase", RP: "program" } as const)[chip.flashCalls.get(address) as string];
    core.PC = core.LR & ~1;
    if (!operation) return;
    if (!core.PM || core.PC < RAM_START || chip.isSending) this.complain("the flash may be read while it is busy");
    const [offset, second, third] = core.registers;
    const part = operation === this.cutDuring ? 0.5 : 1;
    const ms =
      operation === "erase"
        ? this.flash.erase(offset, second, part)
        : this.flash.program(offset, sram.subarray(second - RAM_START, second - RAM_START + third), part);
    const length = operation === "erase" ? second : third;
    flash.set(this.flash.bytes.subarray(offset, offset + length), offset);
    this.happenings.events.push([operation, chip.now]);
    this.stall(chip, ms * part);
    if (part < 1) {
      [this.isPowered, this.cutDuring] = [false, undefined];
      this.happenings.events.push(["power cut", chip.now]);
    }
  }

  private stall(chip: Chip, ms: number): void {
    const button = ms > 10 ? this.tapDuringErase : undefined;
    for (const isDown of [true, false, undefined]) {
      chip.clock.tick((ms * 1e6) / 3);
      if (button !== undefined && isDown !== undefined) this.setButton(button, isDown);
    }
    if (button !== undefined) this.tapDuringErase = undefined;
  }

  /** Empties the ring of the first channel, as a probe does. */
  private readLog(): void {
    const { mcu } = this.chip;
    const { log } = this.symbols;
    if (mcu.readUint32(log) !== 0x47474553) return;
    const [start, size, end] = [28, 32, 36].map((offset) => mcu.readUint32(log + offset));
    if (start < RAM_START || size > 0x10000 || end >= size) return;
    for (let at = mcu.readUint32(log + 40); at < size && at !== end; at = (at + 1) % size) {
      this.happenings.log.push(mcu.readUint8(start + at));
      mcu.writeUint32(log + 40, (at + 1) % size);
    }
  }

  private noteFrame(): void {
    const [{ frames }, { changedAt }] = [this.happenings, this.panel];
    if (changedAt <= this.wokeAt) return;
    const last = frames.at(-1);
    if (last?.[0] === this.wokeAt) last[1] = changedAt;
    else frames.push([this.wokeAt, changedAt]);
  }
}
