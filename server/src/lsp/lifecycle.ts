import {
  type Connection,
  type ConnectionOptions,
  ErrorCodes,
  ExitNotification,
  InitializeRequest,
  Message,
  ResponseError,
  ShutdownRequest,
} from "vscode-languageserver";

export type Connect = (options: ConnectionOptions) => Connection;

type Stage = "new" | "running" | "shut down";

/** The library lets a message be passed on but not answered, so a refused request is renamed to this. */
const REFUSED_REQUEST = "pgn/refused";

function refusal(stage: Stage): ResponseError {
  if (stage === "new") return new ResponseError(ErrorCodes.ServerNotInitialized, "Send initialize first.");
  return new ResponseError(ErrorCodes.InvalidRequest, `The server is already ${stage}.`);
}

/** Before `initialize` and after `shutdown`, this connection refuses requests and drops all but `exit`. */
export function connectWithLifecycle(connect: Connect): Connection {
  let stage: Stage = "new";
  const admits = (method: string): boolean => {
    const isAdmitted = stage === (method === InitializeRequest.method ? "new" : "running");
    if (isAdmitted) stage = method === ShutdownRequest.method ? "shut down" : "running";
    return isAdmitted;
  };
  const connection = connect({
    messageStrategy: {
      handleMessage(message, next) {
        if (Message.isRequest(message))
          return next(admits(message.method) ? message : Object.assign(message, { method: REFUSED_REQUEST }));
        if (!Message.isNotification(message)) return next(message);
        if (stage === "running" || message.method === ExitNotification.method) return next(message);
      },
    },
  });
  connection.onRequest(REFUSED_REQUEST, () => refusal(stage));
  return connection;
}
