import { escapeScript } from './escape';
import { findPack, withoutPack } from './pack-markers';
import { scriptEnd } from './script-end';

/** The semicolon stops a script that ends without one from running into the next. */
const SEAM = '\n;\n';

/** A pack that is already first is replaced where it stands, so that a page built from a page does not grow. */
function withPackFirst(scripts: string[], pack: string): string[] {
  const [first = '', ...others] = scripts;
  const pasted = findPack(first);
  if (!pasted || first.slice(0, pasted.start).trim()) return [pack, ...scripts.map(withoutPack)];
  const replaced = first.slice(0, pasted.start) + pack.trimEnd() + withoutPack(first.slice(pasted.end));
  return [replaced, ...others.map(withoutPack)];
}

/** A story's scripts as the code of one `<script>` element. It is escaped only if it would break the page. */
export function joinScripts(scripts: string[], pack: string | undefined): string {
  const code = (pack === undefined ? scripts : withPackFirst(scripts, pack)).join(SEAM);
  return scriptEnd(`${code}</script>`, 0) === code.length ? code : escapeScript(code);
}
