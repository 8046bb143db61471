/** WebKitGTK's MiniBrowser, by the W3C WebDriver protocol. It has no headless mode, so it gets a screen from Xvfb. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { vi } from 'vitest';
import { PHONE, programFor, type Tab } from './tab';

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function startDriver() {
  const program = programFor("WebKit's driver", 'WEBKIT_DRIVER', ['WebKitWebDriver']);
  const xvfb = programFor('Xvfb', 'XVFB_RUN', ['xvfb-run']);
  const port = await freePort();
  const home = mkdtempSync(join(tmpdir(), 'haymaker-webkit-'));
  // In a process group of its own, since xvfb-run passes no signal on.
  const driver = spawn(xvfb, ['--auto-servernum', program, '--host=127.0.0.1', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
    env: { ...process.env, HOME: home, TMPDIR: home, GDK_BACKEND: 'x11', NO_AT_BRIDGE: '1' },
  });
  const exited = once(driver, 'exit');

  async function send(method: string, path: string, body?: object) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${value.error}. ${value.message}`);
    return value;
  }

  async function stop() {
    if (driver.exitCode === null) process.kill(-driver.pid!);
    await exited;
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }

  return { send, stop };
}

export async function webkitTab(): Promise<Tab> {
  const { send, stop } = await startDriver();
  try {
    await vi.waitFor(() => send('GET', '/status'), { timeout: 60_000, interval: 200 });
    // With no browser named, the driver starts its own MiniBrowser with --automation.
    const { sessionId } = await send('POST', '/session', { capabilities: {} });
    const post = (path: string, body = {}) => send('POST', `/session/${sessionId}${path}`, body);
    // MiniBrowser's toolbar keeps it from being narrower than about 450 px.
    await post('/window/rect', PHONE);
    return {
      open: (url) => post('/url', { url }),
      reload: () => post('/refresh'),
      evaluate: (expression) => post('/execute/sync', { script: `return (${expression})`, args: [] }),
      async click(selector) {
        const [element] = Object.values(await post('/element', { using: 'css selector', value: selector }));
        await post(`/element/${element}/click`);
      },
      press(value) {
        const actions = ['keyDown', 'keyUp'].map((type) => ({ type, value }));
        return post('/actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
      },
      close: () => send('DELETE', `/session/${sessionId}`).finally(stop),
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
