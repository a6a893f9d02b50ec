// Takes one JSON request to a line, and answers each with one line. tests/support/device.rs asks.

import { readFileSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";

import { BOARDS } from "./boards.js";
import { Handheld, Happenings, type Operation, type Symbols, type Trap } from "./handheld.js";

type Request =
  | { do: "copy"; uf2: string }
  | { do: "dump"; file: string }
  | { do: "switch on" }
  | { do: "button"; index: number; isDown: boolean }
  | { do: "tap during erase"; index: number }
  | { do: "battery"; millivolts: number }
  | { do: "cut"; during: Operation }
  | { do: "trap"; trap: Trap | null }
  | { do: "run"; ms: number; untilLog: boolean }
  | { do: "look" }
  | { do: "pixels" }
  | { do: "profile" };

const symbols = JSON.parse(process.argv[3]) as Symbols;
const handheld = new Handheld(BOARDS[process.argv[2]], symbols);

function answer(request: Request): unknown {
  const { chip, panel, wiring } = handheld;
  switch (request.do) {
    case "copy":
      return handheld.flash.copy(readFileSync(request.uf2));
    case "dump":
      return writeFileSync(request.file, handheld.flash.bytes);
    case "switch on":
      return handheld.switchOn();
    case "button":
      if (request.isDown) handheld.panel.endSweep();
      return handheld.setButton(request.index, request.isDown);
    case "tap during erase":
      return void (handheld.tapDuringErase = request.index);
    case "battery":
      return void (handheld.millivolts = request.millivolts);
    case "cut":
      return void (handheld.cutDuring = request.during);
    case "trap":
      return void (handheld.trap = request.trap ?? undefined);
    case "run": {
      handheld.run(request.ms, request.untilLog);
      const { happenings, isPowered } = handheld;
      const sweeps = handheld.panel.takeSweeps();
      handheld.happenings = new Happenings();
      return { ...happenings, faults: [...happenings.faults], now: handheld.chip.now, isPowered, sweeps };
    }
    case "look":
      return {
        isShowing: panel.isShowing,
        changedAt: panel.changedAt,
        backlight: chip.pwm(wiring.backlight).duty,
        hertz: chip.pwm(wiring.buzzer).hertz,
        stackBytes: symbols.stackTop - handheld.lowestStack,
      };
    case "pixels":
      return [...panel.pixels];
    case "profile": {
      const cycles = [...(handheld.profile ?? [])];
      handheld.profile = new Map();
      return cycles;
    }
  }
}

for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(answer(JSON.parse(line) as Request) ?? null));
}
