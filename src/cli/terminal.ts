export const printLines = (lines: string[]): void => console.log(lines.map(printable).join('\n'));

export const printData = (data: object): void => console.log(JSON.stringify(data, null, 2));

import type { Runner } from '../odds/slices';
import { printable } from '../tools/plain-text';
import { LIMITED, stillWorking } from './run-limited';

const WIDTH = 24;
const QUIET_MS = 300;
const REDRAW_MS = 100;

interface Terminal {
  isTTY?: boolean;
  columns?: number;
  write(text: string): unknown;
}

/** Under limits, what is written reaches the terminal through the process that watches this one. */
function ourTerminal(): Terminal {
  const columns = Number(process.env[LIMITED]);
  return columns ? { isTTY: true, columns, write: (text) => process.stderr.write(text) } : process.stderr;
}

export interface ProgressBar {
  draw(label: string, share: number): void;
  wipe(): void;
}

/** It shows on a terminal, once the work has lasted a moment. */
export function progressBar(terminal: Terminal = ourTerminal(), now: () => number = Date.now): ProgressBar {
  let nextDraw = now() + QUIET_MS;
  let drawn = 0;
  return {
    draw(label, share) {
      if (!terminal.isTTY || now() < nextDraw) return;
      nextDraw = now() + REDRAW_MS;
      const bar = '#'.repeat(Math.floor(share * WIDTH)).padEnd(WIDTH, '-');
      const figure = String(Math.floor(share * 100)).padStart(3);
      // A line that wraps cannot be redrawn.
      const line = `[${bar}] ${figure}% ${label}`.slice(0, (terminal.columns || 80) - 1);
      terminal.write(`\r${line}`);
      drawn = line.length;
    },
    wipe() {
      if (drawn) terminal.write(`\r${' '.repeat(drawn)}\r`);
      drawn = 0;
    },
  };
}

/** A runner that shows a bar, and wipes it afterwards. */
export function withProgress(terminal?: Terminal, now?: () => number): Runner {
  const bar = progressBar(terminal, now);
  return (label, work) => {
    try {
      for (;;) {
        const step = work.next();
        stillWorking();
        if (step.done) return step.value;
        bar.draw(label, step.value);
      }
    } finally {
      bar.wipe();
    }
  };
}
