// Joins a Unix socket to a loopback port, so that a test can reach a port inside a namespace.
import { connect, createServer } from "node:net";
import { pipeline } from "node:stream";

const [path, port] = process.argv.slice(2);
createServer((outside) => {
  pipeline(outside, connect(Number(port), "127.0.0.1"), outside, () => {});
}).listen(path);
