// A bundle of its own, since the tables are as large as the rest of the command. The extension loads it too.
export { analyse } from "chardet";
export { decode, encode, encodingExists } from "iconv-lite";
