import { expect, test } from "vitest";
import { entries, read } from "./fixtures/samples.ts";

const version2 = (locale) => `<?xml version="1.0"?>
<!DOCTYPE kvtml PUBLIC "kvtml2.dtd" "kvtml2.dtd">
<kvtml version="2.0">
<information><title>Nehir</title><comment>Not a clue</comment></information>
<identifiers><identifier id="1"><locale>de</locale></identifier><identifier id="0"><locale>${locale}</locale></identifier></identifiers>
<entries>
<entry id="0"><translation id="0"><text>IRMAK</text><comment>Akar &amp; akar</comment></translation><translation id="1"><text>Fluss</text></translation></entry>
<entry id="1"><translation id="1"><text><![CDATA[<Otter>]]></text></translation><translation id="0"><text>su samuru</text><comment/></translation></entry>
<entry id="2"><translation id="0"><text>y&#252;z</text><comparison><comparative><text>no</text></comparative></comparison></translation></entry>
<entry id="3"><translation id="0">
<text>b4</text></translation></entry>
<entry id="4"><translation id="0"><comment>Kimse</comment></translation></entry>
</entries>
<lessons><container><name>One</name><entry id="0"/></container></lessons>
</kvtml>`;

test("version 2 gives words, clues and its language", async () => {
  expect(await entries("a.kvtml", version2("tr"))).toEqual(["ırmak=Akar & akar", "su samuru=<Otter>", "yüz"]);
  expect(await read("a.kvtml", version2("tr"))).toMatchObject({
    format: "KVTML 2",
    lang: "tr",
    skipped: [
      { line: 11, text: "b4" },
      { line: 12, reason: "its word is missing" },
    ],
  });
});

test("version 1 gives words, clues and its language", async () => {
  const text = '<kvtml><e><o l="nb">oter</o><t l="en">Svømmer</t></e><e><o>grå hegre</o><t/></e></kvtml>';
  expect(await entries("a.kvtml", text)).toEqual(["oter=Svømmer", "grå hegre"]);
  expect(await read("a.kvtml", text)).toMatchObject({ format: "KVTML 1", lang: "nb" });
});

test.each([
  ["pt_BR", {}, "pt-BR", 0],
  ["sr@latin", {}, "sr", 0],
  ["tr", { lang: "fr" }, "fr", 0],
  ["", {}, "en", 0],
  ["Turkish", {}, "en", 1],
])("the locale %j with options %j is %s", async (locale, options, lang, notes) => {
  const file = await read("a.kvtml", version2(locale), options);
  expect([file.lang, file.advice.length]).toEqual([lang, notes]);
});

test("a declared encoding is used", async () => {
  const text = '<?xml version="1.0" encoding="ISO-8859-2"?><kvtml><e><o>\xb3\xf3d\xbc</o></e></kvtml>';
  expect(await entries("a.kvtml", Buffer.from(text, "latin1"))).toEqual(["łódź"]);
});

test("the entities of a DTD are neither expanded nor fetched", async () => {
  const text = `<!DOCTYPE kvtml [<!ENTITY a "ha"><!ENTITY b "&a;&a;"><!ENTITY c SYSTEM "other.txt">]>
    <kvtml><e><o>otter</o><t>&b;&c;</t></e></kvtml>`;
  expect(await entries("a.kvtml", text)).toEqual(["otter=&b;&c;"]);
});

test.each([
  ["<kvtml>\n<e><o>otter</o><t/>", /not valid XML: the element "e" on line 2 is never closed/],
  ["<kvtml><e><o>otter</e></kvtml>", /the element "o" on line 1 is never closed/],
  ["<kvtml/>", /has no words/],
  ['<?xml version="1.0"?><list><word>otter</word></list>', /XML, but not KVTML/],
  ["<!DOCTYPE html><html><p>otter", /web page/],
  [`<kvtml>${"<e>".repeat(100_000)}`, /nested more than 32 levels/],
])("XML is refused with its cause (%#)", async (text, message) => {
  await expect(read("a.kvtml", text)).rejects.toThrow(message);
});
