import { URI, Utils } from "vscode-uri";
import { CONFIGURATION_FILE } from "../config/configuration";

function parsed(uri: string): URI | undefined {
  try {
    return URI.parse(uri, true);
  } catch {
    return undefined;
  }
}

/** A revision from Git takes the settings of its working file. */
export function workingFileOf(uri: string): string {
  const revision = parsed(uri);
  return revision?.scheme === "git" ? revision.with({ scheme: "file", query: "" }).toString() : uri;
}

/** The places where a document's configuration file could be, the nearest first. */
export function configurationPlaces(uri: string): URI[] {
  const places: URI[] = [];
  let place = parsed(uri)?.with({ query: "", fragment: "" });
  while (place?.path.startsWith("/") && place.path !== "/") {
    place = Utils.dirname(place);
    places.push(Utils.joinPath(place, CONFIGURATION_FILE));
  }
  return places;
}
