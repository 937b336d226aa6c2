/** The least that speaks HTTP/1.1 on a kept connection. With `fetch`, the benchmark would measure its own client. */
import { connect, type Socket } from 'node:net';

export interface Answer {
  status: number;
  body: string;
}

export interface Line {
  send(request: string): Promise<Answer>;
}

const LAST_CHUNK = '\r\n0\r\n\r\n';

export class Wire implements Line {
  readonly #socket: Socket;
  #buffer: Buffer = Buffer.alloc(0);
  #waiting: { resolve(answer: Answer): void; reject(error: Error): void } | undefined;

  constructor(port: number) {
    this.#socket = connect(port, '127.0.0.1').setNoDelay();
    this.#socket.on('data', (chunk: Buffer) => this.#receive(chunk));
    this.#socket.on('error', (error) => this.#waiting?.reject(error));
    this.#socket.on('close', () => this.#waiting?.reject(new Error('The server closed the connection')));
  }

  #receive(chunk: Buffer): void {
    this.#buffer = this.#buffer.length > 0 ? Buffer.concat([this.#buffer, chunk]) : chunk;
    const start = this.#buffer.indexOf('\r\n\r\n') + 4;
    if (start < 4) return;
    const head = this.#buffer.toString('latin1', 0, start);
    const length = /content-length: (\d+)/i.exec(head)?.[1];
    // A record comes in chunks. Their sizes are left in the body, which nobody reads.
    const end = length ? start + Number(length) : this.#buffer.indexOf(LAST_CHUNK) + LAST_CHUNK.length;
    if (end < start || this.#buffer.length < end) return;
    const body = this.#buffer.toString('utf8', start, end);
    this.#buffer = this.#buffer.subarray(end);
    this.#waiting?.resolve({ status: Number(head.slice(9, 12)), body });
  }

  /** One request at a time. */
  send(request: string): Promise<Answer> {
    return new Promise((resolve, reject) => {
      this.#waiting = { resolve, reject };
      this.#socket.write(request);
    });
  }

  close(): void {
    this.#waiting = undefined;
    this.#socket.destroy();
  }
}

/** A simulator opens a connection for each request. */
export function newConnections(port: number): Line {
  return {
    async send(request) {
      const wire = new Wire(port);
      const answer = await wire.send(request);
      wire.close();
      return answer;
    },
  };
}
