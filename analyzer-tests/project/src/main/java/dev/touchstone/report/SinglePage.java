package dev.touchstone.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.touchstone.resource.OutputFile;
import dev.touchstone.resource.Resources;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One HTML page that needs nothing else. The user's text reaches it only as JSON data. */
public final class SinglePage {
  private static final Pattern SLOT = Pattern.compile("\\{\\{(\\w+)}}");

  /** Writes what the page's script shows. */
  @FunctionalInterface
  public interface Data {
    void writeTo(JsonGenerator json) throws IOException;
  }

  private SinglePage() {}

  /** Where a command's page may be written. It is known by its title. */
  public static OutputFile fileAt(Path path, String command) {
    return new OutputFile(
        path,
        "a page of " + command,
        Pattern.compile("(?s)<!DOCTYPE html>.*<title>Touchstone " + command + "</title>"));
  }

  /** From {@code page.html}, {@code page.css} and {@code page.js} beside the class. */
  public static String of(Class<?> owner, Data data) throws IOException {
    String style =
        Resources.text(SinglePage.class, "theme.css") + Resources.text(owner, "page.css");
    String script = Resources.text(owner, "page.js");
    String policy = "default-src 'none'; style-src " + hash(style) + "; script-src " + hash(script);
    Map<String, String> slots =
        Map.of("policy", policy, "style", style, "script", script, "data", text(data));
    return SLOT.matcher(Resources.text(owner, "page.html"))
        .replaceAll(slot -> Matcher.quoteReplacement(slots.get(slot.group(1))));
  }

  private static String text(Data data) throws IOException {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = new JsonFactory().createGenerator(text)) {
      json.setHighestNonEscapedChar('~');
      data.writeTo(json);
    }
    // In JSON a < stands only inside strings, and without one nothing can end the element.
    return text.toString().replace("<", "\\u003c");
  }

  private static String hash(String text) {
    try {
      byte[] digest =
          MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8));
      return "'sha256-" + Base64.getEncoder().encodeToString(digest) + "'";
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every Java has SHA-256.", e);
    }
  }
}
