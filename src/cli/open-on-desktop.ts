export function hasDesktop(env: NodeJS.ProcessEnv = process.env, platform: string = process.platform): boolean {
  if (env.CI) return false;
  if (platform === 'darwin' || platform === 'win32') return !env.SSH_CONNECTION;
  return Boolean(env.DISPLAY || env.WAYLAND_DISPLAY || env.WSL_DISTRO_NAME);
}

/** Shows a file or address in the browser, if there is one. Callers print it too, so a failure costs nothing. */
export async function openOnDesktop(target: string): Promise<void> {
  if (!hasDesktop()) return;
  const { default: open } = await import('open');
  const browser = await open(target).catch(() => undefined);
  browser?.on('error', () => undefined);
}
