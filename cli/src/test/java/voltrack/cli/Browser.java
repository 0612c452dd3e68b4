package voltrack.cli;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * One tab of headless Chromium, driven over its DevTools protocol. The browser is the one that the environment
 * variable {@code CHROMIUM} names, or else the first on the path.
 */
final class Browser implements AutoCloseable, WebSocket.Listener {
    private static final int PATIENCE_SECONDS = 60;
    private static final JsonFactory JSON = new JsonFactory();

    private final Map<String, CompletableFuture<Map<String, String>>> waiting = new ConcurrentHashMap<>();
    private final List<String> complaints = new CopyOnWriteArrayList<>();
    private final List<String> requests = new CopyOnWriteArrayList<>();
    private final StringBuilder partial = new StringBuilder();
    private final Process process;
    private WebSocket socket;
    private String session = "";
    private int calls;

    private Browser(Process process) {
        this.process = process;
    }

    /** Starts the browser with a new profile. Where there is none the test is skipped, except in CI, where it fails. */
    static Browser start(Path profile) throws IOException, InterruptedException {
        Optional<String> program =
                Optional.ofNullable(System.getenv("CHROMIUM")).or(Browser::onPath);
        String absent = "Chromium is not on the path, and CHROMIUM is not set";
        assertTrue(program.isPresent() || System.getenv("CI") == null, absent);
        assumeTrue(program.isPresent(), absent);
        List<String> command = new ArrayList<>(List.of(
                program.orElseThrow(),
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--disable-dev-shm-usage",
                "--host-resolver-rules=MAP * ~NOTFOUND",
                "--hide-scrollbars",
                "--remote-debugging-port=0",
                "--user-data-dir=" + profile));
        if (System.getProperty("user.name").equals("root")) {
            command.add("--no-sandbox"); // Chromium will not start as root without it.
        }
        command.add("about:blank");
        Path log = profile.resolve("chromium.log");
        Browser browser = new Browser(new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start());
        try {
            browser.connect(profile.resolve("DevToolsActivePort"), log);
        } catch (RuntimeException | IOException e) {
            browser.close();
            throw e;
        }
        return browser;
    }

    private static Optional<String> onPath() {
        return Stream.of("chromium", "chromium-browser", "google-chrome")
                .flatMap(name -> Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                        .map(folder -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .map(Path::toString)
                .findFirst();
    }

    private void connect(Path portFile, Path log) throws IOException, InterruptedException {
        for (int tries = 0;
                !Files.exists(portFile) || Files.readAllLines(portFile).size() < 2;
                tries++) {
            if (!process.isAlive() || tries > 20 * PATIENCE_SECONDS) {
                throw new IOException("Chromium did not start: " + Files.readString(log));
            }
            Thread.sleep(50);
        }
        URI address = URI.create("ws://127.0.0.1:" + String.join("", Files.readAllLines(portFile)));
        socket = await(HttpClient.newHttpClient().newWebSocketBuilder().buildAsync(address, this));
        String target = call("Target.createTarget", "\"url\":\"about:blank\"").get("/result/targetId");
        session = call("Target.attachToTarget", "\"flatten\":true,\"targetId\":" + quoted(target))
                .get("/result/sessionId");
        for (String domain : List.of("Page", "Runtime", "Log", "Network")) {
            call(domain + ".enable", "");
        }
    }

    /** Loads a page in a window of the given width, and waits until its script has drawn it. */
    void open(Path page, int width) {
        complaints.clear();
        requests.clear();
        call(
                "Emulation.setDeviceMetricsOverride",
                "\"height\":900,\"deviceScaleFactor\":1,\"mobile\":false,\"width\":" + width);
        CompletableFuture<Map<String, String>> loaded = expect("Page.loadEventFired");
        call("Page.navigate", "\"url\":" + quoted(page.toUri().toString()));
        await(loaded);
        requests.remove(page.toUri().toString());
        waitFor("document.body.dataset.ready");
    }

    /** Everything in the console since the page was opened: errors, warnings and refusals by its security policy. */
    List<String> complaints() {
        return List.copyOf(complaints);
    }

    /** Every address that the page has asked for. */
    List<String> requests() {
        return List.copyOf(requests);
    }

    /** The value of a JavaScript expression, as text. */
    String evaluate(String expression) {
        Map<String, String> reply =
                call("Runtime.evaluate", "\"awaitPromise\":true,\"expression\":" + quoted(expression));
        if (reply.containsKey("/result/exceptionDetails/text")) {
            throw new AssertionError(
                    reply.get("/result/result/description") + " in " + expression + ", after " + complaints);
        }
        return reply.getOrDefault("/result/result/value", "");
    }

    /** The texts of the elements that a selector finds. */
    List<String> texts(String selector) {
        return evaluate("[...document.querySelectorAll(" + quoted(selector)
                        + ")].map(node => node.textContent).join('\\n')")
                .lines()
                .toList();
    }

    /** Waits for a JavaScript condition to hold, and for what it changed to be drawn. */
    void waitFor(String condition) {
        evaluate("""
                (async () => {
                  for (const end = Date.now() + 20000; !(%s); await new Promise(done => setTimeout(done, 10))) {
                    if (Date.now() > end) throw new Error("timed out");
                  }
                  await new Promise(requestAnimationFrame);
                })()""".formatted(condition));
    }

    /** Moves the mouse to a share of an element's width, halfway down; then presses or releases its button if told. */
    void mouse(String selector, double across, String... actions) {
        String place = evaluate("""
                {
                  const node = document.querySelector(%s);
                  node.scrollIntoView({block: "center"});
                  const box = node.getClientRects()[0];
                  `"x":${box.left + %s * box.width},"y":${box.top + box.height / 2}`
                }""".formatted(quoted(selector), across));
        waitFor("true");
        call("Input.dispatchMouseEvent", place + ",\"type\":\"mouseMoved\"");
        for (String action : actions) {
            call(
                    "Input.dispatchMouseEvent",
                    place + ",\"button\":\"left\",\"clickCount\":1,\"type\":\"mouse" + action + "\"");
        }
        waitFor("true");
    }

    void click(String selector) {
        mouse(selector, 0.5, "Pressed", "Released");
    }

    /** Types over whatever an input holds. */
    void type(String selector, String text) {
        evaluate("{ const input = document.querySelector(" + quoted(selector) + "); input.focus(); input.select(); }");
        call("Input.insertText", "\"text\":" + quoted(text));
    }

    static String quoted(String text) {
        return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
    }

    /** Calls a method with the members of its JSON parameters, and returns the reply's values by JSON pointer. */
    Map<String, String> call(String method, String parameters) {
        CompletableFuture<Map<String, String>> reply = expect(Integer.toString(++calls));
        String target = session.isEmpty() ? "" : ",\"sessionId\":" + quoted(session);
        await(socket.sendText(
                "{\"id\":" + calls + ",\"method\":" + quoted(method) + ",\"params\":{" + parameters + "}" + target
                        + "}",
                true));
        Map<String, String> values = await(reply);
        if (values.containsKey("/error/message")) {
            throw new IllegalStateException(method + ": " + values);
        }
        return values;
    }

    private CompletableFuture<Map<String, String>> expect(String idOrEvent) {
        CompletableFuture<Map<String, String>> message = new CompletableFuture<>();
        waiting.put(idOrEvent, message);
        return message;
    }

    private static <T> T await(CompletableFuture<T> future) {
        return future.orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).join();
    }

    @Override
    public CompletionStage<?> onText(WebSocket source, CharSequence text, boolean last) {
        partial.append(text);
        if (last) {
            receive(flatten(partial.toString()));
            partial.setLength(0);
        }
        source.request(1);
        return null;
    }

    private void receive(Map<String, String> message) {
        String key = message.getOrDefault("/id", message.get("/method"));
        switch (key) {
            case "Log.entryAdded",
                    "Runtime.exceptionThrown",
                    "Runtime.consoleAPICalled",
                    "Page.javascriptDialogOpening" -> complaints.add(message.toString());
            case "Network.requestWillBeSent" -> {
                String url = message.get("/params/request/url");
                if (!url.startsWith("data:")) {
                    requests.add(url);
                }
            }
            default -> Optional.ofNullable(waiting.remove(key)).ifPresent(future -> future.complete(message));
        }
    }

    private static Map<String, String> flatten(String json) {
        Map<String, String> values = new HashMap<>();
        try (JsonParser parser = JSON.createParser(json)) {
            while (parser.nextToken() != null) {
                if (parser.currentToken().isScalarValue()) {
                    values.put(parser.getParsingContext().pathAsPointer().toString(), parser.getText());
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return values;
    }

    /** Ends the browser's processes, and waits, so that its profile can be deleted. */
    @Override
    public void close() {
        List<ProcessHandle> children = process.descendants().toList();
        process.destroyForcibly();
        children.forEach(ProcessHandle::destroyForcibly);
        await(process.onExit());
    }
}
