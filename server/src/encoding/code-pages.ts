// In Node this is a bundle of its own, so that a run on ASCII or UTF-8 does not even parse the tables.
export { decode, encode, encodingExists } from "iconv-lite";
export { detect } from "./detector.generated";
