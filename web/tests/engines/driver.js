// Firefox and WebKit on a virtual screen. Each is driven through WebDriver, behind as much of Playwright's page as a
// `Tab` uses.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout } from "node:timers/promises";

const KEYS = {
  Enter: "\ue007", Shift: "\ue008", Control: "\ue009", Escape: "\ue00c", End: "\ue010", F5: "\ue035",
  ArrowLeft: "\ue012", ArrowUp: "\ue013", ArrowRight: "\ue014", ArrowDown: "\ue015",
};

export const ENGINES = {
  Firefox: {
    command: "geckodriver",
    capabilities: {
      "moz:firefoxOptions": {
        prefs: {
          "webgl.force-enabled": true,
          "intl.accept_languages": "en-GB",
          // Nothing but loopback is reached: all else goes to a proxy that is not there.
          "network.proxy.type": 1,
          "network.proxy.http": "127.0.0.1",
          "network.proxy.http_port": 9,
          "network.proxy.ssl": "127.0.0.1",
          "network.proxy.ssl_port": 9,
          "network.proxy.failover_direct": false,
          "network.proxy.allow_bypass": false,
          "network.dns.disablePrefetch": true,
          "network.captive-portal-service.enabled": false,
          "network.connectivity-service.enabled": false,
        },
      },
    },
  },
  WebKit: { command: "WebKitWebDriver", capabilities: {} },
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Gives a page in a fresh profile, which lasts as long as the test. */
export async function openPage({ command, capabilities }, test) {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1000x800x24", "-nolisten", "tcp"]);
  const [[display], port] = [await once(screen.stdout, "data"), await freePort()];
  const env = { ...process.env, DISPLAY: `:${String(display).trim()}`, WAYLAND_DISPLAY: "", LANGUAGE: "en" };
  const driver = spawn(command, [`--port=${port}`], { env, stdio: "ignore" });
  let address = `http://127.0.0.1:${port}`;
  const call = async (method, path, body) => {
    const request = { method, headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
    const { value } = await (await fetch(address + path, request)).json();
    if (value?.error) {
      throw new Error(`${path}: ${value.error}: ${value.message}`);
    }
    return value;
  };
  test.after(async () => {
    await call("DELETE", "").catch(() => {});
    driver.kill();
    screen.kill();
  });
  while (driver.exitCode === null && !(await call("GET", "/status").catch(() => false))) {
    await setTimeout(100);
  }
  const { sessionId } = await call("POST", "/session", { capabilities: { alwaysMatch: capabilities } });
  address += `/session/${sessionId}`;
  await call("POST", "/timeouts", { script: 120_000 });
  await call("POST", "/window/rect", { width: 1000, height: 800 });
  return pageOf(call);
}

function pageOf(call) {
  const act = (type, actions) => call("POST", "/actions", { actions: [{ type, id: type, actions }] });
  return {
    goto: (url) => call("POST", "/url", { url }),
    reload: () => call("POST", "/refresh", {}),
    screenshot: async () => Buffer.from(await call("GET", "/screenshot"), "base64"),
    // WebDriver's own scripts may run apart from the page's, and then see none of its globals.
    evaluate: (run, argument) =>
      call("POST", "/execute/sync", {
        script: "return window.eval(arguments[0])",
        args: [`(${run})(${JSON.stringify(argument)})`],
      }),
    mouse: {
      click: (x, y) =>
        act("pointer", [
          { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
          { type: "pointerDown", button: 0 },
          { type: "pause", duration: 100 },
          { type: "pointerUp", button: 0 },
        ]),
    },
    keyboard: {
      press(chord) {
        const keys = chord.split("+").map((name) => KEYS[name] ?? name);
        const events = (type, values) => values.map((value) => ({ type, value }));
        return act("key", [...events("keyDown", keys), ...events("keyUp", keys.toReversed())]);
      },
    },
  };
}
