// npm runs this when it installs the repository from a git URL, which holds no built files.
import { ensureBuilt } from "./workspace.mjs";

// pnpm runs it too after every install, including the one that the build starts.
if (!process.env.npm_config_user_agent?.startsWith("pnpm")) ensureBuilt();
