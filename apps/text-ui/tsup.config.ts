import { appConfig } from "../../scripts/bundling/app-config.ts";

export default appConfig("src/main.ts");
