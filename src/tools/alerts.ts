/** SugarCube's alert, without its apology and stack trace. */
export const alertText = (message: unknown): string =>
  String(message)
    .replace(/^.*error has occurred.*\n\n/, '')
    .replace(/\n\nStack Trace:[^]*/, '');

/** After such an alert, SugarCube starts no passage. */
export const isFatalAlert = (message: unknown): boolean => /fatal error has occurred/.test(String(message));
