const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 3000;

interface Handlers<Incoming> {
  onOpen(): void;
  onMessage(message: Incoming): void;
  onClose(): void;
}

/** A WebSocket to the page's own server that carries JSON, and opens again whenever it closes. */
export class JsonSocket<Incoming, Outgoing> {
  private socket: WebSocket | undefined;
  private retryMs = FIRST_RETRY_MS;
  private retry: number | undefined;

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

  private open(): void {
    clearTimeout(this.retry);
    const socket = new WebSocket(`ws://${location.host}${this.path}`);
    this.socket = socket;
    socket.onopen = () => {
      this.retryMs = FIRST_RETRY_MS;
      this.handlers.onOpen();
    };
    socket.onmessage = ({ data }) => this.handlers.onMessage(JSON.parse(data));
    socket.onclose = () => {
      this.retry = setTimeout(() => this.open(), this.retryMs);
      this.retryMs = Math.min(this.retryMs * 2, LAST_RETRY_MS);
      this.handlers.onClose();
    };
  }
}
