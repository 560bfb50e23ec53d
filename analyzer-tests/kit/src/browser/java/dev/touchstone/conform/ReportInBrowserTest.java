package dev.touchstone.conform;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchstone.conform.report.Assessment;
import dev.touchstone.conform.report.ReportFolder;
import dev.touchstone.engine.Engine;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Opens a report in headless Chromium, with a script after it that does what a reader would. */
class ReportInBrowserTest {
  private static final String READER =
      """
      <script>
      const seen = [];
      const all = selector => [...document.querySelectorAll(selector)];
      const visible = () => all('tbody th[scope]').filter(row => row.checkVisibility());
      const note = () => seen.push(visible().map(row => row.textContent).join(' '));
      const shownScript = () => document.querySelector('#panel details[open] pre').textContent;
      note();
      all('#matrix .differs')[0].click();
      seen.push(shownScript(), location.hash);
      all('#matrix .agrees')[0].click();
      seen.push(shownScript());
      document.querySelector('input[name=agrees]').click();
      note();
      document.querySelector('input[name=agrees]').click();
      Object.assign(document.getElementById('search'), {value: 'LOW'}).oninput();
      note();
      seen.push('images: ' + document.images.length);
      document.body.textContent = seen.join('|#|');
      </script>
      """;

  @Test
  void eachCellLeadsToItsScriptAndTextStaysText(@TempDir Path folder) throws Exception {
    Engine engine = Runs.rewriting("upper(a)", "'</script><img src=x>'");
    ReportFolder report = new ReportFolder(folder);
    report.writeReports(new Assessment(Runs.of(folder, engine, "upper", "lower"), null));
    Files.writeString(report.report(), READER, StandardOpenOption.APPEND);

    List<String> seen = List.of(bodyOf(report.report(), folder).split("\\|#\\|"));

    assertThat(seen.get(0)).isEqualTo("lower upper");
    assertThat(seen.get(1)).contains("SELECT upper(a) FROM t;", "&lt;/script&gt;&lt;img src=x&gt;");
    assertThat(seen.get(2)).startsWith("#upper");
    assertThat(seen.get(3)).startsWith("CREATE TABLE t").endsWith("SELECT id, lower(a) FROM t;");
    assertThat(seen.subList(4, 7)).containsExactly("upper", "lower", "images: 0");
  }

  private static String bodyOf(Path page, Path folder) throws IOException, InterruptedException {
    Process chromium =
        new ProcessBuilder(
                "chromium",
                "--headless",
                "--disable-gpu",
                "--disable-background-networking",
                // Chromium refuses to start its sandbox as root.
                System.getProperty("user.name").equals("root") ? "--no-sandbox" : "--no-first-run",
                "--user-data-dir=" + folder.resolve("profile"),
                "--dump-dom",
                page.toUri().toString())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    String dom = new String(chromium.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(chromium.waitFor()).isZero();
    return dom.substring(dom.indexOf("<body>") + "<body>".length(), dom.indexOf("</body>")).strip();
  }
}
