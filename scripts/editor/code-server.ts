import { type ChildProcessWithoutNullStreams, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Command } from "./find-code-server";

const QUIET_SETTINGS = {
  "workbench.startupEditor": "none",
  "workbench.tips.enabled": false,
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "chat.disableAIFeatures": true,
  "git.enabled": false,
};

const SERVE_FLAGS = [
  "--bind-addr=127.0.0.1:0",
  "--disable-telemetry",
  "--disable-update-check",
  "--disable-proxy",
  "--disable-workspace-trust",
];

export interface CodeServerOptions {
  vsix?: string;
  settings?: Record<string, unknown>;
  password?: string;
}

function listeningHost(child: ChildProcessWithoutNullStreams): Promise<string> {
  return new Promise((resolve, reject) => {
    let log = "";
    const read = (chunk: Buffer): void => {
      log += chunk.toString();
      const host = /listening on http:\/\/(127\.0\.0\.1:\d+)\//.exec(log)?.[1];
      if (host) resolve(host);
    };
    child.stdout.on("data", read);
    child.stderr.on("data", read);
    child.on("error", reject);
    child.on("exit", () => reject(new Error(`code-server did not start:\n${log}`)));
  });
}

/** code-server on a loopback port, with a throwaway profile that leaves the user's own alone. */
export class CodeServer {
  private constructor(
    private readonly child: ChildProcessWithoutNullStreams,
    private readonly profile: string,
    private readonly host: string,
  ) {}

  static async start([program, ...args]: Command, options: CodeServerOptions = {}): Promise<CodeServer> {
    const profile = mkdtempSync(join(tmpdir(), "pgn-arbiter-"));
    mkdirSync(join(profile, "User"));
    mkdirSync(join(profile, "workspace"));
    const settings = { ...QUIET_SETTINGS, ...options.settings };
    writeFileSync(join(profile, "User", "settings.json"), JSON.stringify(settings));
    args.push(
      `--config=${join(profile, "config.yaml")}`,
      `--user-data-dir=${profile}`,
      `--extensions-dir=${join(profile, "extensions")}`,
    );
    const env = {
      ...process.env,
      XDG_CACHE_HOME: join(profile, "cache"),
      EXTENSIONS_GALLERY: "{}",
      PASSWORD: options.password,
      // Inherited from an editor's terminal, these would send the command to that editor.
      VSCODE_IPC_HOOK_CLI: undefined,
      CODE_SERVER_PARENT_PID: undefined,
    };
    if (options.vsix) execFileSync(program, [...args, "--install-extension", options.vsix], { env });

    const auth = `--auth=${options.password ? "password" : "none"}`;
    // In a process group of its own, so that its extension hosts can be ended with it.
    const child = spawn(program, [...args, ...SERVE_FLAGS, auth], { env, detached: true });
    const kill = (): boolean => child.pid !== undefined && process.kill(-child.pid, "SIGKILL");
    process.once("exit", kill);
    child.once("exit", () => process.off("exit", kill));
    return new CodeServer(child, profile, await listeningHost(child));
  }

  /** An empty folder that is deleted with the profile. */
  get workspace(): string {
    return join(this.profile, "workspace");
  }

  /** The address of a window on `folder`. The payload maps workbench start-up options to paths. */
  address(folder: string, payload: Record<string, string> = {}): string {
    const pairs = Object.entries(payload).map(([option, path]) => [
      option,
      `vscode-remote://${this.host}${pathToFileURL(path).pathname}`,
    ]);
    return `http://${this.host}/?${new URLSearchParams({ folder, payload: JSON.stringify(pairs) })}`;
  }

  async stop(): Promise<void> {
    const { pid, exitCode, signalCode } = this.child;
    if (pid !== undefined && exitCode === null && signalCode === null) {
      process.kill(-pid, "SIGKILL");
      await once(this.child, "exit");
    }
    rmSync(this.profile, { recursive: true, force: true, maxRetries: 5 });
  }
}
