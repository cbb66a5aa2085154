// The ways to hand out a list, each with where it works.
import { scormPackageOf } from "@wordgames/application/classroom/scorm/package";
import { pageOf } from "@wordgames/application/page";
import { gameText } from "@wordgames/core";
import { type Assignment, packAssignment } from "@wordgames/core/classroom";
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { download } from "../../components/download.ts";
import { Fault } from "../../components/form.tsx";
import { useApp } from "../../hooks/use-app.ts";
import { useSentences } from "../../hooks/use-sentences.ts";
import { fetchText } from "../../network/fetching.ts";
import { addressOf, linkTo } from "../../routes.ts";
import { loadPack } from "../../words/load-pack.ts";
import { Copyable } from "../controls.tsx";
import { useTexts } from "../use-texts.ts";
import { QrCode } from "./qr-code.tsx";
import { isThisComputer, useLinkBase } from "./use-link-base.ts";

/** Mail programs and learning platforms cut or refuse a link of much over 2,000 characters. */
const LONGEST_LINK = 2000;
/** That is 117 squares a side. With more, a phone has trouble with a code on a projector. */
const LONGEST_QR_LINK = 1273;
/** A hyperlink in Word keeps this much of what follows its `#`. */
const LONGEST_IN_WORD = 255;

const readPart = (name: string): Promise<string> => fetchText(`page/${name}`, String);

const FILES = {
  file: { extension: "html", type: "text/html", make: pageOf },
  scorm: { extension: "zip", type: "application/zip", make: scormPackageOf },
} as const;

interface FileCardProps {
  readonly kind: keyof typeof FILES;
  readonly assignment: Assignment;
  readonly title: string;
}

function FileCard({ kind, assignment, title }: FileCardProps): ComponentChildren {
  const { share: says } = useTexts();
  const { lang } = useSentences();
  const app = useApp(loadPack);
  const [fault, setFault] = useState<string>();
  const { extension, type, make } = FILES[kind];
  const name = `${title}.${extension}`;

  async function save(): Promise<void> {
    try {
      download(name, await make(app, assignment, lang, readPart), type);
      setFault(undefined);
    } catch {
      setFault(says.fileFailed);
    }
  }

  return (
    <section className="card">
      <h3>{says[kind]}</h3>
      <p>{says[`${kind}Means`]}</p>
      <p className="where">{says[`${kind}Where`]}</p>
      <p className="sheet" aria-hidden="true">
        <bdi>{name}</bdi>
      </p>
      <Fault>{fault}</Fault>
      <button type="button" className="button primary" onClick={save}>
        {says[kind === "file" ? "saveFile" : "saveScorm"]}
      </button>
    </section>
  );
}

function Link({ name, link, button }: Readonly<Record<"name" | "link" | "button", string>>): ComponentChildren {
  return (
    <Copyable key={link} name={name} text={link} button={button}>
      <a className="button" href={link} target="_blank" rel="noreferrer">
        {useTexts().share.tryIt}
      </a>
    </Copyable>
  );
}

export function Ways({ assignment }: { readonly assignment: Assignment }): ComponentChildren {
  const { share: says } = useTexts();
  const { messages } = useSentences();
  const base = useLinkBase();
  const packed = useMemo(() => packAssignment(assignment, { messages }), [assignment, messages]);
  if (base === undefined) return null;
  const address = addressOf("list", packed);
  const [link, dailyLink] = [base + address, base + addressOf("daily-list", packed)];
  // Pupils see this, so a list with no name goes by its game, and not by its first words.
  const title = assignment.listName ?? gameText(assignment.game, { messages }).title;
  const afterHash = address.length - 1;
  const isOnNetwork = base !== linkTo("");
  return (
    <>
      {isOnNetwork && <p className="notice">{says.onNetwork(new URL(base).host)}</p>}
      {!isOnNetwork && isThisComputer(base) && (
        <p className="notice">
          {says.onlyHere} <code translate={false}>npm run web -- --host</code>
        </p>
      )}
      <div className="ways">
        <section className="card">
          <h3>{says.link}</h3>
          <p>{link.length > LONGEST_LINK ? says.linkTooLong : says.linkMeans}</p>
          {link.length <= LONGEST_LINK && (
            <>
              <p className="where">
                {says.linkWhere}{" "}
                {(afterHash > LONGEST_IN_WORD ? says.wordCuts : says.wordKeeps)(LONGEST_IN_WORD, afterHash)}
              </p>
              <Link name={says.link} link={link} button={says.copyLink} />
            </>
          )}
        </section>
        <section className="card">
          <h3>{says.qr}</h3>
          <p>{link.length > LONGEST_QR_LINK ? says.qrTooLong : says.qrMeans}</p>
          {link.length <= LONGEST_QR_LINK && (
            <>
              <p className="where">{says.qrWhere}</p>
              <QrCode link={link} title={title} />
            </>
          )}
        </section>
        <FileCard kind="file" assignment={assignment} title={title} />
        <FileCard kind="scorm" assignment={assignment} title={title} />
        {link.length <= LONGEST_LINK && (
          <section className="card">
            <h3>{says.daily}</h3>
            <p>{says.dailyMeans}</p>
            <p className="where">{says.dailyWhere}</p>
            <Link name={says.daily} link={dailyLink} button={says.copyDaily} />
          </section>
        )}
      </div>
    </>
  );
}
