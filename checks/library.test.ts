import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { gzipSync } from "node:zlib";
import { Extractor, ExtractorConfig } from "@microsoft/api-extractor";
import { expect, onTestFinished, test } from "vitest";
import { bundle } from "./support/bundle.mjs";
import { fromRoot } from "./support/wordgames.ts";

function apiReport(entry: string) {
  const folder = mkdtempSync(join(tmpdir(), "wordgames-api-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const types = fromRoot(`packages/core/dist/${entry}.d.ts`);
  const config = ExtractorConfig.prepare({
    configObject: {
      projectFolder: fromRoot("packages/core"),
      mainEntryPointFilePath: types,
      compiler: {
        overrideTsconfig: { files: [types], compilerOptions: { lib: ["es2023"], types: [], module: "nodenext" } },
      },
      apiReport: { enabled: true, reportFileName: "report", reportFolder: folder, reportTempFolder: folder },
      newlineKind: "lf",
    },
    configObjectFullPath: undefined,
    packageJsonFullPath: fromRoot("packages/core/package.json"),
  });
  Extractor.invoke(config, {
    localBuild: true,
    messageCallback: (message) => Object.assign(message, { handled: true }),
  });
  return readFileSync(join(folder, "report.api.md"), "utf8");
}

test.each(["index", "en"])("the public names of %s are the committed ones, each with a doc comment", async (entry) => {
  const report = apiReport(entry);
  expect(report).not.toContain("(undocumented)");
  await expect(report).toMatchFileSnapshot(fromRoot(`packages/core/api/${entry}.api.md`));
});

test("HangmanGame alone bundles to under 6 kB, with no word data or parser", async () => {
  const code = await bundle('export { HangmanGame } from "@wordgames/core";');
  expect(gzipSync(code).length).toBeLessThan(6000);
  expect(code).not.toMatch(/avocado|phrases|Invalid type|Learndle/);
});

test("the library plays with nothing but the language's own globals", async () => {
  const program = `
    import { Series } from "@wordgames/core";
    import { englishWords } from "@wordgames/core/en";
    const series = new Series({ game: "guess", words: englishWords() });
    while (series.getSnapshot().phase === "playing") series.send(series.send("/hint").hint.guess);
    report(series.getSnapshot().round.view.status);`;
  const reported: string[] = [];
  runInNewContext(await bundle(program, { format: "iife" }), {
    console: undefined,
    report: (status) => reported.push(status),
  });
  expect(reported).toEqual(["won"]);
});
