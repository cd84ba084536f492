"""Opens the pages that treeprint writes in headless Chromium, and works them as a person would."""
import functools
import http.server
import json
import os
import re
import shutil
import subprocess
import sys
import threading
import unittest
import urllib.parse

from harness import PATIENCE, ROOT, ToolTest

AXE = ROOT / "tests/browser/node_modules/axe-core/axe.min.js"
ENTER = "\ue007"  # As WebDriver spells it.
DEBIAN_PYTHON = "/usr/bin/python3"
FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
         "--disable-background-networking", "--disable-component-update", "--disable-dev-shm-usage"]


def skip(missing):
    """Exits with the status that CTest reports as skipped, unless a browser is required."""
    print(f"no {missing}; on Debian, install chromium chromium-driver python3-selenium")
    sys.exit(1 if os.environ.get("PARLOR_REQUIRE_BROWSER") else 77)


CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or skip("chromium")
DRIVER = shutil.which("chromedriver") or skip("chromedriver")

try:
    from selenium import webdriver
    from selenium.webdriver.common.by import By
    from selenium.webdriver.support.wait import WebDriverWait
except ImportError:
    # Another Python may come first on PATH, and only Debian's own sees Debian's modules.
    if sys.executable != DEBIAN_PYTHON and os.path.exists(DEBIAN_PYTHON):
        os.execv(DEBIAN_PYTHON, [DEBIAN_PYTHON, "-B", *sys.argv])
    skip("selenium")


def start_browser():
    options = webdriver.ChromeOptions()
    options.binary_location = CHROMIUM
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    for flag in FLAGS + (["--no-sandbox"] if os.geteuid() == 0 else []):
        options.add_argument(flag)
    return webdriver.Chrome(service=webdriver.chrome.service.Service(DRIVER), options=options)


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.gate.wait(PATIENCE if self.path.startswith("/slow") else 0)
        super().do_GET()

    def log_message(self, *_):
        self.server.paths.append(self.path)


class PageTest(ToolTest):
    browser = None

    @classmethod
    def setUpClass(cls):
        if PageTest.browser is None:
            PageTest.browser = start_browser()
            unittest.addModuleCleanup(PageTest.browser.quit)

    def tearDown(self):
        """The console tells of any exception, and of any request that the page's policy stopped."""
        self.assertEqual(self.browser.get_log("browser"), [])

    def need(self, is_there, what):
        if not is_there and not os.environ.get("PARLOR_REQUIRE_BROWSER"):
            self.skipTest(f"no {what}")

    def load(self, tree, options="", width=1100):
        self.check(f"treeprint -t html -o page.html {options}", stdin=tree)
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": width, "height": 700, "deviceScaleFactor": 1, "mobile": False})
        self.loads = getattr(self, "loads", 0) + 1  # A new address remembers no game.
        self.browser.get(f"{(self.folder / 'page.html').as_uri()}?load={self.loads}")

    def serve(self):
        """Serves the test's folder on loopback; the server's `paths` are those asked for.

        A file whose name starts with "slow" is held back until the server's `gate` is set.
        """
        server = http.server.ThreadingHTTPServer(
            ("127.0.0.1", 0), functools.partial(QuietHandler, directory=self.folder))
        server.paths, server.url = [], f"http://127.0.0.1:{server.server_port}"
        server.gate = threading.Event()
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        self.addCleanup(server.server_close)
        self.addCleanup(server.shutdown)
        self.addCleanup(server.gate.set)
        return server

    def report_from_firefox(self, script):
        """What `script` gives to `report`, with page.html as `page` in a frame.

        Debian has no driver for Firefox. With the test's server as its proxy, it talks to no other.
        """
        firefox = shutil.which("firefox-esr") or shutil.which("firefox")
        self.need(firefox, "Firefox")
        self.write("frame.html", f"""<link rel="icon" href="data:,">
            <iframe src="page.html" width=800 height=600></iframe><script>onload = async () => {{
            const page = frames[0].document, report = (text) => fetch(`done?${{text}}`);
            const press = (label) => [...page.querySelectorAll("button")]
              .find((button) => button.textContent === label).click();
            {script} }};</script>""")
        server = self.serve()
        proxy = {"type": 1, "http": "127.0.0.1", "http_port": server.server_port,
                 "ssl": "127.0.0.1", "ssl_port": server.server_port}
        self.write("user.js", "".join(f'user_pref("network.proxy.{key}", {json.dumps(value)});\n'
                                      for key, value in proxy.items()))
        with subprocess.Popen([firefox, "--headless", "--no-remote", "--profile", self.folder,
                               f"{server.url}/frame.html"], stdout=subprocess.DEVNULL,
                              stderr=subprocess.DEVNULL, start_new_session=True,
                              env=dict(os.environ, HOME=str(self.folder))) as process:
            try:
                self.wait_for(lambda: any(path.startswith("/done") for path in server.paths))
            finally:
                os.killpg(process.pid, 9)
        done = next(path for path in server.paths if path.startswith("/done"))
        return urllib.parse.unquote(done.removeprefix("/done?"))

    def find(self, selector):
        return self.browser.find_elements(By.CSS_SELECTOR, selector)

    def texts(self, selector):
        """What each visible match shows, with a space between its parts."""
        return self.browser.execute_script("""
            return [...document.querySelectorAll(arguments[0])]
                .filter((match) => match.checkVisibility())
                .map((match) => match.innerText.replaceAll("\\n", " "))""", selector)

    def text(self, selector):
        return "".join(self.texts(selector))

    def press(self, *labels):
        """As a key would, so that quick presses are no double tap."""
        for label in labels:
            [button] = self.browser.find_elements(By.XPATH, f'//button[.="{label}"]')
            self.assertTrue(button.is_displayed(), label)
            button.send_keys(ENTER)

    def type(self, *keys):
        """Returns the text of whatever has the focus afterwards."""
        webdriver.ActionChains(self.browser).send_keys(*keys).perform()
        return self.browser.switch_to.active_element.text

    def wait_for(self, condition):
        WebDriverWait(self.browser, PATIENCE, 0.02).until(lambda _: condition())

    def fold(self, text):
        """Folds or unfolds the box of an inner node."""
        summary = self.browser.find_element(By.XPATH, f"//summary[bdi='{text}']")
        summary.click()
        self.wait_for(lambda: summary.find_elements(By.XPATH, "../ul"))

    def open_tree(self, name, content):
        """Chooses a file, and returns the page's complaint, which is empty if it has none."""
        self.write(name, content)
        self.find("#file")[0].send_keys(str(self.folder / name))
        self.wait_for(lambda: name in self.text("#problem") or name in self.text("#about"))
        return self.text("#problem")

    def search(self, text):
        self.find("#wanted")[0].clear()
        self.find("#wanted")[0].send_keys(text, ENTER)
        return self.text("#found")

    def schemes(self):
        """Sets the browser to dark and then to light."""
        for scheme in ("dark", "light"):
            self.browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {
                "features": [{"name": "prefers-color-scheme", "value": scheme}]})
            yield scheme

    def violations(self):
        """What axe-core finds seriously wrong with the page as it stands."""
        self.need(AXE.exists(), "axe-core")
        if not self.browser.execute_script("return 'axe' in window"):
            self.browser.execute_script(AXE.read_text(encoding="utf-8"))
        return self.browser.execute_async_script("""
            axe.run().then(({ violations }) => arguments[0](violations
                .filter(({ impact }) => ["serious", "critical"].includes(impact))
                .map(({ id, nodes }) => `${id}: ${nodes[0].html}`)))""")

    def step(self):
        return self.text("#prompt")

    def overflows(self):
        return self.browser.execute_script(
            "return document.documentElement.scrollWidth > document.documentElement.clientWidth")


class ModuleTest(PageTest):
    """Calls the page's modules one by one, with no page around them."""

    def setUp(self):
        super().setUp()
        shutil.copytree(ROOT / "share/page", self.folder, dirs_exist_ok=True)
        self.write("blank.html", '<link rel="icon" href="data:,">')
        self.browser.get(f"{self.serve().url}/blank.html")

    def call(self, module, body, argument):
        return self.browser.execute_async_script(f"""
            const [argument, done] = arguments;
            Promise.all([import("./{module}.js"), import("./tree.js")])
                .then(([module, {{ Tree }}]) => {{ {body} }})
                .then(done, (error) => done(`${{error.constructor.name}}`))""", argument)


def data_in(page):
    """The JSON that treeprint wrote into a page."""
    return re.search(r'type="application/json">(.*?)</script>', page, re.S)[1]
