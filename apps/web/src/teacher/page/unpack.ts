// Starts the program of a page of one file, which is packed because the page is sent by mail.
import { unpackJson } from "@wordgames/application/packed-json";

const script = document.createElement("script");
script.type = "module";
script.text = unpackJson<{ code: string }>(document.getElementById("program")?.textContent ?? "").code;
document.body.append(script);
