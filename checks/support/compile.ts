import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fromRoot } from "./wordgames.ts";

/** Compiles programs, given by name, against the built library as its user would: with TypeScript's strict checks. */
export function compile(folderName: string, programs: Iterable<readonly string[]>) {
  // Inside this package, so that the programs find the library by its name.
  const folder = fromRoot(`checks/dist/${folderName}`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(join(folder, "node_modules"), { recursive: true });
  // As in a project that has installed the repository itself.
  symlinkSync(fromRoot("."), join(folder, "node_modules/wordgames"), "junction");
  for (const [name, code] of programs) writeFileSync(join(folder, `${name}.ts`), code);
  const compilerOptions = { strict: true, module: "nodenext", target: "es2023", types: [], lib: ["es2023", "dom"] };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions }));
  const tsc = spawnSync(
    process.execPath,
    [fromRoot("node_modules/typescript/bin/tsc"), "-p", folder, "--skipDefaultLibCheck"],
    {
      encoding: "utf8",
    },
  );
  return {
    errors: tsc.status === 0 ? "" : tsc.stdout || `tsc failed. ${tsc.stderr}`,
    run: (name: string) => execFileSync(process.execPath, [join(folder, `${name}.js`)], { encoding: "utf8", env: {} }),
  };
}
