package dev.cento.review;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.security.auth.module.UnixSystem;
import java.io.File;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogType;

/** Tests that share one headless Chromium, the one on the PATH. */
abstract class InChromium {
  static final ChromeDriver BROWSER = start();

  @BeforeEach
  void useAWideWindow() {
    resize(1280, 900);
  }

  @AfterEach
  void theConsoleHasNoErrors() {
    BROWSER.get("about:blank");
    assertThat(BROWSER.manage().logs().get(LogType.BROWSER).getAll()).isEmpty();
  }

  static void resize(int width, int height) {
    BROWSER.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
  }

  /** Waits for the element, if it is not there yet. */
  static WebElement find(String selector) {
    return BROWSER.findElement(By.cssSelector(selector));
  }

  /** Waits for an innermost element that holds these words. */
  static WebElement holding(String words) {
    String holds = "contains(., \"" + words + "\")";
    return BROWSER.findElement(
        By.xpath("//body/*[not(self::script)]//*[" + holds + "][not(*[" + holds + "])]"));
  }

  static String text(String selector) {
    return find(selector).getText();
  }

  /** The text of each element that is there now. */
  static List<String> texts(String selector) {
    String script = "return [...document.querySelectorAll(arguments[0])].map(n => n.textContent)";
    return ((List<?>) BROWSER.executeScript(script, selector))
        .stream().map(String::valueOf).toList();
  }

  static void press(CharSequence... keys) {
    new Actions(BROWSER).sendKeys(keys).perform();
  }

  private static ChromeDriver start() {
    ChromeOptions options = new ChromeOptions().setBinary(onPath("chromium"));
    options.setImplicitWaitTimeout(Duration.ofSeconds(30));
    options.addArguments(
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--disable-dev-shm-usage",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync");
    if (new UnixSystem().getUid() == 0) {
      // Chromium refuses to start its sandbox as root.
      options.addArguments("--no-sandbox");
    }
    ChromeDriver browser =
        new ChromeDriver(
            new ChromeDriverService.Builder().usingDriverExecutable(onPath("chromedriver")).build(),
            options);
    Runtime.getRuntime().addShutdownHook(new Thread(browser::quit));
    return browser;
  }

  private static File onPath(String program) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .map(directory -> new File(directory, program))
        .filter(File::canExecute)
        .findFirst()
        .orElseThrow(() -> new AssertionError(program + " is not on the PATH"));
  }
}
