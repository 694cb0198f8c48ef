import type { ActionHost } from "./host";
import type { Plan } from "./plan";
import type { Sources } from "./sources";

/** An action reads the sources, and adds its changes to the plan. */
export interface Job {
  sources: Sources;
  plan: Plan;
  host: ActionHost;
}
