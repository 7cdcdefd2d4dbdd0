/** A table's live updates, kept alive through sleep, bad Wi-Fi and server restarts. */

import type { RefusalBody, TableState } from "./types";

const PING_EVERY_MS = 10_000;
const ANSWER_WITHIN_MS = 5_000;
const FIRST_RETRY_MS = 300;
const LONGEST_RETRY_MS = 3_000;

export interface Listener {
  onState(state: TableState): void;
  onOnline(online: boolean): void;
  /** The server won't have us, so there is no retry. */
  onRefused(refusal: RefusalBody): void;
}

export class Connection {
  private socket: WebSocket | null = null;
  private state: TableState | null = null;
  private reading: string | null = null;
  private retryMs = FIRST_RETRY_MS;
  /** The one thing that is due next: a ping, giving up on an answer, or a retry. */
  private timer = 0;

  constructor(
    private readonly code: string,
    private readonly token: string | null,
    private readonly listener: Listener,
  ) {
    document.addEventListener("visibilitychange", this.wake);
    addEventListener("online", this.wake);
    this.connect();
  }

  close(): void {
    document.removeEventListener("visibilitychange", this.wake);
    removeEventListener("online", this.wake);
    this.hangUp();
  }

  setReading(key: string | null): void {
    if (key === this.reading) return;
    this.reading = key;
    this.send({ type: key === null ? "ready" : "reading" });
  }

  private connect = (): void => {
    this.hangUp();
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    const socket = new WebSocket(`${scheme}://${location.host}/api/tables/${this.code}/live`);
    this.socket = socket;
    socket.onopen = () => {
      this.send({ token: this.token });
      if (this.reading !== null) this.send({ type: "reading" });
    };
    socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    socket.onclose = this.lost;
    this.schedule(this.lost, 2 * ANSWER_WITHIN_MS);
  };

  private hangUp(): void {
    clearTimeout(this.timer);
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
      this.socket = null;
    }
  }

  private lost = (): void => {
    this.hangUp();
    this.listener.onOnline(false);
    this.schedule(this.connect, this.retryMs * (0.75 + Math.random() / 2));
    this.retryMs = Math.min(2 * this.retryMs, LONGEST_RETRY_MS);
  };

  /** A socket that slept may look open and be dead, so it has to answer. */
  private ping = (): void => {
    this.send({ type: "ping" });
    this.schedule(this.lost, ANSWER_WITHIN_MS);
  };

  private wake = (): void => {
    if (document.hidden) return;
    if (this.socket === null) this.connect();
    else if (this.socket.readyState === WebSocket.OPEN) this.ping();
  };

  private schedule(action: () => void, ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, ms);
  }

  private send(message: object): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  private receive(message: { type: string } & TableState & RefusalBody): void {
    this.schedule(this.ping, PING_EVERY_MS);
    if (message.type === "error" && message.error !== "storage_failed") {
      this.close();
      this.listener.onRefused(message);
    } else if (message.type === "snapshot" || message.type === "update") {
      const earlier = message.type === "update" ? (this.state?.view?.events ?? []) : [];
      const view = message.view && {
        ...message.view,
        events: [...earlier, ...message.view.events],
      };
      this.state = { ...message, view };
      this.retryMs = FIRST_RETRY_MS;
      this.listener.onOnline(true);
      this.listener.onState(this.state);
    }
  }
}
