import { runScript } from "./project";
import { writeVsix } from "./vsix";

runScript(writeVsix);
