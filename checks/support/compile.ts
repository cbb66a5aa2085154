import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fromRoot } from "./wordgames.ts";

type Programs = Iterable<readonly string[]>;

const STRICT = { strict: true, module: "nodenext", target: "es2023", types: [], lib: ["es2023", "dom"] };

/** An empty folder in which a program finds the built packages by their names. */
export function workspaceProject(folderName: string) {
  const folder = fromRoot(`checks/dist/${folderName}`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(join(folder, "node_modules"), { recursive: true });
  // As in a project that has installed the repository itself.
  symlinkSync(fromRoot("."), join(folder, "node_modules/wordgames"), "junction");
  return folder;
}

/** Compiles programs, given by name, as a user would: with TypeScript's strict checks, of the packages' types too. */
export function compileIn(folder: string, programs: Programs, options = {}) {
  for (const [name, code] of programs) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, `${name}.ts`), code);
  }
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions: { ...STRICT, ...options } }));
  const tsc = spawnSync(
    process.execPath,
    [fromRoot("node_modules/typescript/bin/tsc"), "-p", folder, "--skipDefaultLibCheck"],
    {
      encoding: "utf8",
    },
  );
  return {
    errors: tsc.status === 0 ? "" : tsc.stdout || `tsc failed. ${tsc.stderr}`,
    /** What a program prints, when it is run from its own folder. */
    run(name: string) {
      const program = join(folder, `${name}.js`);
      return execFileSync(process.execPath, [program], { cwd: dirname(program), encoding: "utf8", env: {} });
    },
  };
}

/** Compiles programs against the workspace's built packages. */
export const compile = (folderName: string, programs: Programs) => compileIn(workspaceProject(folderName), programs);
