/** The bundler turns a stylesheet into its minified text: see pack.ts. */
declare module '*.css' {
  const text: string;
  export default text;
}
