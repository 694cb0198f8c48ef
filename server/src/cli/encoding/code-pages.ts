// A bundle of its own, since the tables are as large as the rest of the command.
export { analyse } from "chardet";
export { decode, encodingExists } from "iconv-lite";
