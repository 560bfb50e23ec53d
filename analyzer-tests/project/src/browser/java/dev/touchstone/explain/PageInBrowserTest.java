package dev.touchstone.explain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchstone.analyzer.Session;
import dev.touchstone.script.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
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

/** Uses the page as a person would. */
class PageInBrowserTest {
  private static final String SCOPES =
      """
      CREATE TABLE c(a INT);
      WITH c AS (SELECT 2 AS a) SELECT a FROM c;
      SELECT nope FROM c;
      """;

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
  void keysWalkThroughTheSteps() throws IOException {
    open(SCOPES);
    assertThat(text("#step-title")).startsWith("Parsed, step 0 of");
    assertThat(texts(".row code")).contains("'UnresolvedRelation c");

    press(Keys.ARROW_RIGHT);
    assertThat(text("#step-title")).startsWith("ResolveCteRelations, step 1 of");
    assertThat(texts(".row.added code")).contains("WithCTE");

    press(Keys.END);
    assertThat(text("#step-title")).startsWith("Result");
    assertThat(text("#plan")).contains("CTERelationRef").doesNotContain("Unresolved");

    press(Keys.HOME, Keys.ARROW_LEFT);
    assertThat(text("#step-title")).startsWith("Parsed");
  }

  @Test
  void thePlanIsDrawnAsATree() throws IOException {
    open("SELECT 1 UNION ALL SELECT 2");
    List<Integer> depths =
        all(".row").stream().map(row -> row.findElements(By.tagName("i")).size()).toList();
    assertThat(depths).containsExactly(0, 1, 2, 1, 2);
    assertThat(all(".row .fork")).hasSize(1);
  }

  @Test
  void aClickOnANameMarksItsDefinitionAndWhatItShadows() throws IOException {
    open(SCOPES);
    all("article[aria-current=true] .name").get(1).click();
    assertThat(texts("#binding > *"))
        .containsExactly(
            "c is the CTE c. 2:6", "It shadows the table spark_catalog.default.c. 1:1");
    assertThat(content(".definition")).isEqualTo("c AS (SELECT 2 AS a)");
    assertThat(content(".shadowed")).isEqualTo("CREATE TABLE c(a INT)");
  }

  @Test
  void aClickOnAKeyOfUsingMarksBothColumns() throws IOException {
    open("SELECT * FROM (SELECT 1 AS k) JOIN (SELECT 2 AS k) USING (k)");
    all(".name").get(0).click();
    assertThat(content(".definition")).isEqualTo("1 AS k2 AS k");
    assertThat(all(".shadowed")).isEmpty();
  }

  @Test
  void theNextStatementShowsItsMistake() throws IOException {
    open(SCOPES);
    press("n");
    assertThat(text("#summary")).startsWith("3:8: ").contains("UNRESOLVED_COLUMN");
    assertThat(texts(".name.unbound")).containsExactly("nope");
  }

  @Test
  void markupInANameAndInAStringStaysText() throws IOException {
    String name = "`</script><img src=x>`";
    String string = "'</script><script>document.title = 1</script><!-- {{script}} $1 😀'";
    String sql = "SELECT " + name + " FROM (SELECT " + string + " AS " + name + ")";
    open(sql);
    all(".name").get(0).click();
    press(Keys.END);
    assertThat(browser.getTitle()).isEqualTo("Touchstone explain");
    assertThat(all("img")).isEmpty();
    assertThat(all("script")).hasSize(2);
    assertThat(content("pre")).isEqualTo(sql);
    assertThat(content(".definition")).isEqualTo(string + " AS " + name);
    assertThat(text("#plan")).contains("</script><script>", "</script><img src=x>#");
  }

  @Test
  void anEmptyScriptGivesAnEmptyPage() throws IOException {
    open("");
    press(Keys.ARROW_RIGHT);
    assertThat(all("article")).isEmpty();
  }

  private static void open(String script) throws IOException {
    Explainer explainer = new Explainer(Session.empty());
    List<Explanation> explanations =
        Source.ofText("script.sql", script).statements().stream().map(explainer::explain).toList();
    Path page = Files.createTempFile(folder, "page", ".html");
    Files.writeString(page, Page.of(explanations));
    browser.get(page.toUri().toString());
  }

  private static void press(CharSequence... keys) {
    new Actions(browser).sendKeys(keys).perform();
  }

  private static List<WebElement> all(String selector) {
    return browser.findElements(By.cssSelector(selector));
  }

  private static String text(String selector) {
    return browser.findElement(By.cssSelector(selector)).getText();
  }

  private static List<String> texts(String selector) {
    return all(selector).stream().map(WebElement::getText).toList();
  }

  /** The exact text of all matches, spaces included. */
  private static String content(String selector) {
    return all(selector).stream()
        .map(element -> element.getDomProperty("textContent"))
        .collect(Collectors.joining());
  }
}
