/** The variable that makes a program take the present to be `moment`, and run on from there. */
export function clockAt(moment) {
  const preload = `const ahead = ${Date.parse(moment)} - Date.now(), Real = Date;
    globalThis.Date = class extends Real {
      static now() { return Real.now() + ahead; }
      constructor(...parts) { super(...(parts.length > 0 ? parts : [Date.now()])); }
    };`;
  return { NODE_OPTIONS: `--import=data:text/javascript;base64,${btoa(preload)}` };
}
