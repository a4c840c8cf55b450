const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 2000;

interface Handlers<Incoming> {
  onOpen(): void;
  onMessage(message: Incoming): void;
  onClose(): void;
  /** For a server that keeps speaking: after this much silence the link counts as dead. */
  silenceMs?: number;
}

/** A WebSocket to the page's own server that carries JSON, and opens again whenever it closes. */
export class JsonSocket<Incoming, Outgoing> {
  private socket: WebSocket | undefined;
  private retryMs = FIRST_RETRY_MS;
  /** Ends the silence while there is a socket, and the pause while there is none. */
  private timer: number | undefined;

  constructor(
    private readonly path: string,
    private readonly handlers: Handlers<Incoming>,
  ) {
    this.open();
  }

  /** False if the socket is not open. */
  send(message: Outgoing): boolean {
    if (this.socket?.readyState !== WebSocket.OPEN) return false;
    this.socket.send(JSON.stringify(message));
    return true;
  }

  /** Closes for good, and tells the handlers nothing more. */
  stop(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = undefined;
  }

  private open(): void {
    this.socket = new WebSocket(`ws://${location.host}${this.path}`);
    this.socket.onopen = () => this.handlers.onOpen();
    this.socket.onclose = () => this.retry();
    this.socket.onmessage = ({ data }) => {
      this.retryMs = FIRST_RETRY_MS;
      this.expectMessage();
      this.handlers.onMessage(JSON.parse(data));
    };
    this.expectMessage();
  }

  /** A socket whose Wi-Fi is gone, or whose phone has slept, may never report that it closed. */
  private expectMessage(): void {
    clearTimeout(this.timer);
    const { silenceMs } = this.handlers;
    if (silenceMs) this.timer = setTimeout(() => this.retry(), silenceMs);
  }

  private retry(): void {
    this.stop();
    this.timer = setTimeout(() => this.open(), this.retryMs);
    this.retryMs = Math.min(this.retryMs * 2, LAST_RETRY_MS);
    this.handlers.onClose();
  }
}
