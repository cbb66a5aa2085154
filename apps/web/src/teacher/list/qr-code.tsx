import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { encode } from "uqr";
import { Dialog } from "../../components/dialog.tsx";
import { useTexts } from "../use-texts.ts";

const PIXELS_A_SQUARE = 8;

/** A PNG, since slides and worksheets take no SVG. */
function pictureOf(text: string): string {
  // The least error correction gives the largest squares, which is what counts from the back of a room.
  const { data, size } = encode(text, { ecc: "L", boostEcc: true, border: 4 });
  const side = size * PIXELS_A_SQUARE;
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.scale(PIXELS_A_SQUARE, PIXELS_A_SQUARE);
  for (const [y, row] of data.entries()) {
    for (const [x, isDark] of row.entries()) {
      pen.fillStyle = isDark ? "#000" : "#fff";
      pen.fillRect(x, y, 1, 1);
    }
  }
  return canvas.toDataURL();
}

export function QrCode({ link, title }: { readonly link: string; readonly title: string }): ComponentChildren {
  const { share: says } = useTexts();
  const picture = useMemo(() => pictureOf(link), [link]);
  const [isLarge, setLarge] = useState(false);
  return (
    <>
      <div className="qr">
        <img src={picture} alt={says.qr} />
      </div>
      <div className="buttons">
        <button type="button" className="button primary" onClick={() => setLarge(true)}>
          {says.enlarge}
        </button>
        <a className="button" href={picture} download={`${title}.png`}>
          {says.savePicture}
        </a>
      </div>
      {isLarge && (
        <Dialog title={title} className="large-qr" onClose={() => setLarge(false)}>
          <img src={picture} alt={says.qr} />
        </Dialog>
      )}
    </>
  );
}
