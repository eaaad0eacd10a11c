import { type Command, InvalidArgumentError } from "commander";
import { printReport } from "../output/print";

/** A browser keeps saved work by origin, so the default must never change. */
const DEFAULT_PORT = 29529;

export function addPlaygroundCommand(program: Command): void {
  program
    .command("playground")
    .description("serve the playground to this computer's browser")
    .option("--port <number>", "the port on 127.0.0.1; 0 takes any that is free", parsePort, DEFAULT_PORT)
    .action(async ({ port }: { port: number }) => {
      // Imported late so that other commands do not load Node's HTTP and compression modules.
      const { servePlayground } = await import("../server/playground");
      printReport(`The playground is at ${await servePlayground(port)}\nPress Ctrl+C to stop.`);
    });
}

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new InvalidArgumentError("Give a number from 0 to 65535.");
  return Number(text);
}
