import { Parser } from "htmlparser2";
import { checkDepth } from "./limits.ts";
import { lineCounter } from "./lines.ts";

export interface XmlElement {
  /** Without its namespace prefix. */
  readonly name: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly line: number;
  readonly parent: XmlElement | undefined;
  /** Its own text, not its children's. Complete once the element has closed. */
  text: string;
}

interface XmlVisitor {
  open?(element: XmlElement): void;
  close?(element: XmlElement): void;
  /** For mixed content, where the order of text and elements matters. */
  text?(text: string): void;
  /** The error for an element that is never closed. */
  fault(element: XmlElement): Error;
}

/** Visits each element and keeps none. The parser ignores a DTD, so nothing is fetched and no entity of one expands. */
export function walkXml(xml: string, visitor: XmlVisitor): void {
  const lineAt = lineCounter(xml);
  let current: XmlElement | undefined;
  let [depth, openedAt] = [0, -1];
  const parser: Parser = new Parser(
    {
      onopentag(name, attributes) {
        checkDepth(++depth);
        openedAt = parser.endIndex;
        const line = lineAt(parser.startIndex);
        current = { name: name.slice(name.indexOf(":") + 1), attributes, line, parent: current, text: "" };
        visitor.open?.(current);
      },
      ontext(text) {
        if (current) current.text += text;
        visitor.text?.(text);
      },
      onclosetag(_name, implied) {
        if (current === undefined) return;
        if (implied && xml[openedAt - 1] !== "/") throw visitor.fault(current);
        visitor.close?.(current);
        current = current.parent;
        openedAt = -1;
        depth--;
      },
    },
    { xmlMode: true },
  );
  parser.end(xml);
}
