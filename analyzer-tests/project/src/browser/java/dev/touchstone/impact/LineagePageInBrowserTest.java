package dev.touchstone.impact;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchstone.explain.Browser;
import dev.touchstone.impact.page.LineagePage;
import dev.touchstone.project.Project;
import dev.touchstone.project.settings.ProjectSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogType;

/** Uses the lineage page as a person would. */
class LineagePageInBrowserTest {
  @TempDir static Path folder;
  private static ChromeDriver browser;

  @BeforeAll
  static void start() {
    browser = Browser.start(folder.resolve("profile"));
  }

  @AfterAll
  static void stop() {
    browser.quit();
  }

  @AfterEach
  void theConsoleIsClean() {
    assertThat(browser.manage().logs().get(LogType.BROWSER).getAll()).isEmpty();
  }

  @Test
  void aTableOpensAndAColumnLeavesWhatItReaches() throws IOException {
    open(
        """
        CREATE TABLE a(x INT, y INT);
        CREATE TABLE b AS SELECT x + 1 AS z FROM a;
        CREATE VIEW c AS SELECT y FROM a;
        """);
    assertThat(all(".table").get(0).getRect().x).isLessThan(all(".table").get(1).getRect().x);

    all(".title").get(0).click();
    assertThat(texts(".column")).containsExactly("x", "y");
    all(".column").get(0).click();
    assertThat(texts(".title")).containsExactlyInAnyOrder("default.a", "default.b");
    assertThat(texts(".column.traced")).containsExactlyInAnyOrder("x", "z");
    assertThat(texts("#statements p")).containsExactly("script.sql:2");

    new Actions(browser).sendKeys(Keys.ESCAPE).perform();
    assertThat(all(".table")).hasSize(3);
  }

  @Test
  void searchFindsOneColumnAmongAThousandTables() throws IOException {
    StringBuilder script = new StringBuilder("CREATE TABLE t0(k INT, c0 INT);");
    for (int i = 1; i < 1_000; i++) {
      script.append(
          "CREATE TABLE t%d AS SELECT k, c%d AS c%d FROM t%d;".formatted(i, i / 4, i, i / 4));
    }
    open(script.toString());
    assertThat(all(".table")).hasSize(1_000);

    browser.findElement(By.id("search")).sendKeys("c999", Keys.ENTER);

    assertThat(texts(".column.traced"))
        .containsExactlyInAnyOrder("c999", "c249", "c62", "c15", "c3", "c0");
  }

  @Test
  void namesStayText() throws IOException {
    String name = "</script><img src=x><!-- $1";
    open("CREATE TEMP VIEW `%s` AS SELECT 1 AS `%s`".formatted(name, name));

    all("#results button").get(0).click();

    assertThat(all(".column").get(0).getDomProperty("textContent")).isEqualTo(name);
    assertThat(all("img")).isEmpty();
    assertThat(all("script")).hasSize(2);
  }

  private static void open(String script) throws IOException {
    Project project =
        Project.open(ProjectSettings.NONE, List.of()).with(Path.of("script.sql"), script);
    Path page = Files.createTempFile(folder, "page", ".html");
    Files.writeString(page, LineagePage.of(LineageGraph.of(project, problem -> {})));
    browser.get(page.toUri().toString());
  }

  private static List<WebElement> all(String selector) {
    return browser.findElements(By.cssSelector(selector));
  }

  private static List<String> texts(String selector) {
    return all(selector).stream().map(WebElement::getText).toList();
  }
}
