// Stands where a chat service would: each line that you type is a message.
import { createInterface } from "node:readline";
import { createHandler } from "./handler.js";

const handle = createHandler();
for await (const message of createInterface({ input: process.stdin })) {
  const reply = await handle("you", message);
  if (reply) console.log(reply);
}
