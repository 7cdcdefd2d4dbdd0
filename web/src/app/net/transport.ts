/** The client's one way to the app: requests, and a socket for each table. */

export type Socket = Pick<
  WebSocket,
  "readyState" | "send" | "close" | "onopen" | "onmessage" | "onclose"
>;

export interface Transport {
  request(path: string, init?: RequestInit): Promise<Response>;
  openSocket(path: string): Socket;
}

/** Over HTTP, to the server that this page came from. */
export const transport: Transport = {
  request: (path, init) => fetch(path, init),
  openSocket: (path) => new WebSocket(location.origin.replace(/^http/, "ws") + path),
};
