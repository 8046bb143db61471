const DOWNLOAD_GRACE_MS = 10_000;

/** Resolves to whether it worked. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A story in a frame, as on itch.io, is often denied the clipboard, but may still copy a selection.
    const focused = document.activeElement as HTMLElement | null;
    const box = Object.assign(document.createElement('textarea'), { value: text, className: 'haymaker-hidden' });
    focused?.after(box);
    box.select();
    const copied = document.execCommand?.('copy');
    box.remove();
    focused?.focus();
    return Boolean(copied);
  }
}

export function downloadText(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'text/plain;charset=utf-8' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_GRACE_MS);
}
