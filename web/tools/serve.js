// Serves the site until it is interrupted: `node serve.js SITE PORT`.

import { serve } from "./server.js";

const [site, port] = process.argv.slice(2);
try {
  console.log(`Nightmaze is at ${(await serve(site, Number(port))).address}`);
} catch (error) {
  console.error(`cannot serve on port ${port}: ${error}`);
  process.exitCode = 2;
}
